package org.triptych.runner.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.formats.InputException;
import org.triptych.stack.OozieServer;
import org.triptych.system.Installation;

/** The systemd unit of an installation, for its present user, home, JDK and search path. */
final class SystemdUnit {
  private static final String TEMPLATE =
      """
      [Unit]
      Description=Triptych's Oozie, which fires its schedules
      After=network.target

      [Service]
      Type=forking
      User=%s
      Environment=%s
      Environment=%s
      Environment=%s
      PIDFile=%s
      ExecStart=%s services start
      ExecStop=%6$s services stop
      # Java's status after SIGTERM.
      SuccessExitStatus=143
      Restart=on-failure
      RestartSec=10
      # A checkout whose sources have changed is built first.
      TimeoutStartSec=900

      [Install]
      WantedBy=multi-user.target
      """;

  private SystemdUnit() {}

  static String of(Installation installation) {
    Path root = installation.root();
    String launcher =
        root.resolve(Files.exists(root.resolve("pom.xml")) ? "triptych" : "bin/triptych")
            .toString();
    return TEMPLATE.formatted(
        literal(System.getProperty("user.name")),
        quoted("TRIPTYCH_HOME=" + installation.home()),
        quoted("JAVA_HOME=" + System.getProperty("java.home")),
        quoted("PATH=" + Installation.variable("PATH").orElse("/usr/bin:/bin")),
        literal(installation.home().resolve("services/oozie/" + OozieServer.PID_FILE).toString()),
        // systemd refuses a program whose path has quotes or the like, but takes any argument.
        launcher.matches("[\\w/.-]+")
            ? launcher
            : "/usr/bin/env bash " + quoted(launcher).replace("$", "$$"));
  }

  private static String literal(String text) {
    InputException.require(
        text.chars().noneMatch(Character::isISOControl),
        "a systemd unit cannot hold a path with a line break or another control character");
    return text.replace("%", "%%");
  }

  private static String quoted(String text) {
    return '"' + literal(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
