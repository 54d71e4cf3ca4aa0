package org.triptych.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.TestData;
import org.triptych.runner.Cli;
import org.triptych.system.Installation;
import org.triptych.system.Tools;

class SystemdUnitTest {
  @TempDir Path folder;

  private void verify(String unit) throws Exception {
    Tools.require("systemd-analyze");
    Path file = Files.writeString(folder.resolve("triptych.service"), unit);
    // It only warns of a line that it ignores.
    assertThat(Tools.run(folder, "systemd-analyze", "verify", file))
        .doesNotContain("triptych.service");
  }

  @Test
  void systemdAcceptsThisInstallationsUnit() throws Exception {
    String unit = Cli.run("services", "unit").out();
    assertThat(unit).contains(TestData.root().resolve("triptych").toString());
    verify(unit);
  }

  @Test
  void oddPathsStayText() throws Exception {
    String unit =
        SystemdUnit.of(new Installation(Path.of("/opt/a \"b\" $c %d"), Path.of("/srv/100%h \\e")));
    assertThat(unit)
        .contains(
            "ExecStart=/usr/bin/env bash \"/opt/a \\\"b\\\" $$c %%d/bin/triptych\" services start")
        .contains("Environment=\"TRIPTYCH_HOME=/srv/100%%h \\\\e\"");
    verify(unit);
  }
}
