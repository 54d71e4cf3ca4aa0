package org.triptych.sentences.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.TextFiles;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.matching.LexiconCache;
import picocli.CommandLine.Option;

/** The options that choose the lexicon and its parameters. */
final class LexiconOptions {
  @Option(
      names = "--hownet",
      paramLabel = "DIR",
      description =
          "A folder with WHOLE.DAT and glossary.dat (default: the data set hownet-2000 if it is"
              + " here, else Chinese Open Wordnet).")
  private @Nullable Path hownet;

  @Option(
      names = "--hownet-encoding",
      paramLabel = "NAME",
      description = "Of the HowNet files, where it differs from --encoding.")
  private @Nullable Charset encoding;

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description = "Average relations as Liu and Li's tables (the default) or text do.")
  private HowNetSettings.Rules rules = HowNetSettings.PAPER.rules();

  @Option(names = "--alpha", paramLabel = "X", description = "Default: 1.6.")
  private double alpha = HowNetSettings.PAPER.alpha();

  @Option(
      names = "--beta",
      paramLabel = "X",
      split = ",",
      description = "Default: 0.5,0.2,0.17,0.13.")
  private @Nullable List<Double> beta;

  @Option(names = "--gamma", paramLabel = "X", description = "Default: 0.2.")
  private double gamma = HowNetSettings.PAPER.gamma();

  @Option(names = "--delta", paramLabel = "X", description = "Default: 0.2.")
  private double delta = HowNetSettings.PAPER.delta();

  Lexicon load(CommonOptions common, TextFiles files) {
    HowNetSettings settings =
        new HowNetSettings(
            alpha,
            Objects.requireNonNullElse(beta, HowNetSettings.PAPER.beta()),
            gamma,
            delta,
            rules);
    LexiconCache cache = new LexiconCache(common.installation().home().resolve("lexicons"));
    if (hownet != null) {
      return cache.howNet(
          hownet,
          Objects.requireNonNullElse(encoding, files.encodingOr(HowNet.PUBLISHED_ENCODING)),
          settings);
    }
    Optional<Path> published =
        common
            .dataFolders()
            .folder("hownet-2000", List.of(HowNet.SEMEME_FILE, HowNet.GLOSSARY_FILE));
    if (published.isPresent()) {
      return cache.howNet(
          published.get(),
          Objects.requireNonNullElse(encoding, HowNet.PUBLISHED_ENCODING),
          settings);
    }
    common.say(
        "Using Chinese Open Wordnet as a stand-in for HowNet; get that with 'triptych data fetch"
            + " hownet-2000'.");
    return cache.openWordnet(common.dataFolders().file("cow", "wn-data-cmn.tab"));
  }
}
