package org.triptych.itemcf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.TextFiles;
import org.triptych.data.Catalogue;
import org.triptych.formats.Source;
import org.triptych.itemcf.Model;
import org.triptych.itemcf.Overlap;
import org.triptych.itemcf.Titles;
import picocli.CommandLine.Option;

/** The option that names a model's items. */
final class TitlesOption {
  @Option(
      names = "--titles",
      paramLabel = "FILE",
      description = "A table with the columns ITEM and TITLE.")
  private @Nullable Path titlesFile;

  ItemNames names(Model model, Path modelFile, CommonOptions common, TextFiles files) {
    if (titlesFile == null) {
      return new ItemNames(model.items(), Titles.NONE);
    }
    Source source = files.open(titlesFile, Titles.USUAL_FILES);
    Titles titles =
        Titles.read(
            source.encodedAs(
                Catalogue.of(common.installation())
                    .encodingOf(source)
                    .orElse(files.encodingOr(UTF_8))));
    Overlap.warn(
        "items",
        modelFile.toString(),
        Set.copyOf(model.items().asList()),
        source.name(),
        titles.byId().keySet(),
        common::warn);
    return new ItemNames(model.items(), titles);
  }
}
