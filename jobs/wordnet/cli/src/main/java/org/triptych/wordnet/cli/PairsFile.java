package org.triptych.wordnet.cli;

import java.nio.file.Path;
import java.util.List;
import org.triptych.commands.TextFiles;
import org.triptych.wordnet.pairs.TextPair;
import picocli.CommandLine.Option;

/** The options that name a table of pairs. */
public final class PairsFile {
  @Option(
      names = "--pairs",
      required = true,
      paramLabel = "FILE",
      description = "A table with the columns FIRST and SECOND.")
  private Path file;

  @Option(names = "--no-header", description = "The first row is data.")
  private boolean noHeader;

  public List<TextPair> read(TextFiles files) {
    return TextPair.read(files.open(file), !noHeader);
  }
}
