package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A program that a node keeps running: under systemd on a machine, and under runit in a container.
 *
 * @param before what must end well before it starts
 * @param command none for a service that only prepares something, as root
 */
record NodeService(String name, String before, List<String> environment, Optional<String> command) {
  /** Before each service and as root, so that none ever listens without the firewall. */
  private static final String FIREWALL =
      "/usr/sbin/nft -f " + HadoopSites.INSTALLED + "/firewall.nft";

  void write(Path folder) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("units")).resolve("triptych-" + name + ".service"),
        unit());
    Files.writeString(
        Files.createDirectories(folder.resolve("runit")).resolve("triptych-" + name), script());
  }

  private String log() {
    return "/var/log/triptych/" + name + ".log";
  }

  private String unit() {
    List<String> service =
        command.isEmpty()
            ? List.of("Type=oneshot", "RemainAfterExit=yes", "ExecStart=" + before)
            : List.of(
                "User=" + HadoopSites.USER,
                "WorkingDirectory=" + HadoopSites.STATE,
                "Environment=" + String.join(" ", environment),
                "ExecStartPre=+" + FIREWALL,
                "ExecStartPre=" + before,
                "ExecStart=" + command.get(),
                "TimeoutStartSec=infinity",
                "TimeoutStopSec=20",
                "Restart=always",
                "RestartSec=3",
                "StandardOutput=append:" + log(),
                "StandardError=inherit");
    return "[Unit]\nDescription=Triptych: "
        + name
        + "\nAfter=network-online.target\nStartLimitIntervalSec=0\n\n[Service]\n"
        + String.join("\n", service)
        + "\n\n[Install]\nWantedBy=multi-user.target\n";
  }

  private String script() {
    List<String> lines =
        new ArrayList<>(List.of("#!/bin/sh", "set -ef", "exec >>" + log() + " 2>&1"));
    String asUser = "chpst -u " + HadoopSites.USER + " ";
    lines.addAll(
        command.isEmpty()
            ? List.of(before, "exec sleep infinity")
            : List.of(
                "cd " + HadoopSites.STATE,
                "export HOME=" + HadoopSites.STATE + " " + String.join(" ", environment),
                FIREWALL,
                asUser + before,
                "exec " + asUser + command.get()));
    return String.join("\n", lines) + "\n";
  }
}
