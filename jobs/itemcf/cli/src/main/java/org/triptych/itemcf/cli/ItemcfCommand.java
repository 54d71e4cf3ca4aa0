package org.triptych.itemcf.cli;

import java.nio.file.Path;
import java.util.List;
import org.triptych.commands.Subcommand;
import picocli.CommandLine.Command;

/** Item-based collaborative filtering. */
@Command(
    name = "itemcf",
    description = "Recommend from your own ratings, and evaluate.",
    subcommands = {
      TrainCommand.class,
      RecommendCommand.class,
      SimilarCommand.class,
      EvaluateCommand.class,
      SplitCommand.class
    })
public final class ItemcfCommand extends Subcommand {
  @Override
  public List<List<String>> startUpSamples(Path data, Path scratch) {
    String model = "--model=" + scratch.resolve("model");
    String ratings = "--ratings=" + data.resolve("ml-small-2016/ratings.csv.xz");
    String train = "--train=" + scratch.resolve("train.csv");
    String test = "--test=" + scratch.resolve("test.csv");
    return List.of(
        List.of("train", model, ratings),
        List.of("recommend", model, "--user=1"),
        List.of("split", ratings, train, test),
        List.of("evaluate", train, test));
  }
}
