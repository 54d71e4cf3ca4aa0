package org.triptych.sentences.cli;

import java.nio.file.Path;
import java.util.List;
import org.triptych.commands.Subcommand;
import picocli.CommandLine.Command;

/** Chinese word and sentence similarity. */
@Command(
    name = "sentences",
    description = "Chinese word and sentence similarity.",
    subcommands = {
      WordsCommand.class,
      ScoreCommand.class,
      IndexCommand.class,
      MatchCommand.class,
      EvaluateCommand.class
    })
public final class SentencesCommand extends Subcommand {
  @Override
  public List<List<String>> startUpSamples(Path data, Path scratch) {
    String index = "--index=" + scratch.resolve("index");
    return List.of(
        List.of(
            "index", index, "--method=tuned", "--corpus=" + data.resolve("debian-faq-zh/faq.tsv")),
        List.of("match", index, "升级"),
        List.of("match", index, "--method=paper", "--format=json", "升级"));
  }
}
