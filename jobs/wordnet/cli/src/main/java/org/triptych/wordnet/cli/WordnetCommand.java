package org.triptych.wordnet.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Subcommand;
import org.triptych.formats.Source;
import org.triptych.wordnet.WordNet;
import picocli.CommandLine.Command;

/** Japanese WordNet and content search. */
@Command(
    name = "wordnet",
    description = "Japanese WordNet and content search.",
    subcommands = {
      SimilarityCommand.class,
      LoadCommand.Build.class,
      LoadCommand.Load.class,
      HypernymsCommand.class,
      HyponymsCommand.class,
      IndexCommand.class,
      SearchCommand.class,
      TrendingCommand.class,
      ExportCommand.class
    })
public final class WordnetCommand extends Subcommand {
  private static final String GLOSSES = "wn-data-jpn.tab";

  /** The bundled Japanese lemmas. */
  static Source lemmas(CommonOptions common) {
    return common.dataFolders().file("wnja", "wn-data-jpn-lemmas.tab");
  }

  /**
   * The bundled WordNet, with Japanese glosses from this file, or from the data folder if it has
   * them.
   */
  static WordNet bundled(CommonOptions common, Optional<Path> glosses) {
    WordNet wordNet = WordNet.of(lemmas(common), true);
    glosses
        .or(
            () ->
                common
                    .dataFolders()
                    .folder("wnja", List.of(GLOSSES))
                    .flatMap(folder -> Source.find(folder, GLOSSES)))
        .map(Source::of)
        .ifPresent(wordNet::addGlosses);
    return wordNet;
  }
}
