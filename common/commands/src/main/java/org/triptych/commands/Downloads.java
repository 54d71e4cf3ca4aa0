package org.triptych.commands;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.data.DataCache;
import org.triptych.system.Installation;
import picocli.CommandLine.Option;

/** The {@code --mirror} option. */
public final class Downloads {
  @Option(
      names = "--mirror",
      paramLabel = "URL",
      description = "Download from URL/SET/FILE instead (default: TRIPTYCH_MIRROR).")
  private @Nullable String mirror;

  public DataCache cache(CommonOptions common) {
    return new DataCache(
        common.dataFolders().cache(),
        Optional.ofNullable(mirror).or(() -> Installation.variable("TRIPTYCH_MIRROR")),
        common::say);
  }
}
