package org.triptych.itemcf.cli;

import java.nio.file.Path;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.TextFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that open a model, name its items and limit them. */
final class ModelOptions {
  @Option(
      names = "--model",
      required = true,
      paramLabel = "FILE",
      description = "From 'itemcf train'.")
  private Path modelFile;

  @Mixin private TitlesOption titles;
  @Mixin private FilterOptions filters;

  OpenModel open(CommonOptions common, TextFiles files) {
    return OpenModel.of(modelFile, titles, filters, common, files);
  }
}
