package org.triptych.sentences.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.formats.Lines;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.UserDictionary;
import org.triptych.sentences.lexicon.Lexicon;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads Chinese text with a lexicon. */
abstract class LexiconCommand extends Action {
  @Option(
      names = "--segmented",
      description = "The sentences are already keywords, divided by spaces.")
  private boolean segmented;

  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description =
          "Your own words, one a line, each perhaps followed by known words that mean the same.")
  private @Nullable Path dictionary;

  @Mixin protected TextFiles files;
  @Mixin protected Output output;
  @Mixin private LexiconOptions lexiconOptions;

  private @Nullable Lexicon loaded;

  Segmenter segmenter() {
    return new Segmenter(
        segmented,
        dictionary == null
            ? UserDictionary.NONE
            : new UserDictionary(Lines.all(files.open(dictionary))));
  }

  /** The lexicon as published, without the user's words. */
  Lexicon baseLexicon() {
    if (loaded == null) {
      loaded = lexiconOptions.load(common, files);
    }
    return loaded;
  }

  Lexicon lexicon() {
    return segmenter().dictionary().extend(baseLexicon());
  }
}
