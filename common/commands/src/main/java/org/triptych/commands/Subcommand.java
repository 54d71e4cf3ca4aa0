package org.triptych.commands;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;

/** Anything on the command line that takes the common options, be it a command or their group. */
public abstract class Subcommand {
  @Mixin protected CommonOptions common;

  /** Quick commands on the bundled {@code data}, whose classes the launcher then keeps ready. */
  public List<List<String>> startUpSamples(Path data, Path scratch) {
    return List.of();
  }
}
