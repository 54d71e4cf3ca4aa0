package org.triptych.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DockerTest {
  @Test
  void onlyADaemonThatAnswersIsAnEngine() {
    assertThat(Docker.engine("27.1|4|8589934592|/var/lib/docker"))
        .hasValue(new Docker.Engine("27.1", 4, 8192, Path.of("/var/lib/docker")));
    assertThat(Docker.engine("|0|0|")).isEmpty();
  }
}
