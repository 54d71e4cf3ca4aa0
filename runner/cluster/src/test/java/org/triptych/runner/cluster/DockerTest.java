package org.triptych.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DockerTest {
  @Test
  void onlyADaemonWhoseContainersCanBeReachedWillDo() {
    assertThat(Docker.obstacle("27.1|Debian GNU/Linux 12|[name=seccomp]")).isEmpty();
    assertThat(Docker.obstacle("||[]")).get().asString().contains("does not answer");
    assertThat(Docker.obstacle("27.1|Docker Desktop|[]"))
        .get()
        .asString()
        .contains("Docker Engine");
  }
}
