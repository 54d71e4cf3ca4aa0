package org.triptych.itemcf.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.evaluation.Method;
import org.triptych.itemcf.evaluation.MethodSearch;
import org.triptych.itemcf.evaluation.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "train",
    description = "Train a model on a ratings file.",
    footer = "%nExample:  triptych itemcf train --ratings ratings.csv --model films.model")
final class TrainCommand extends EngineCommand {
  private static final String AUTO = "auto";

  @Option(
      names = "--ratings",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "A table with USER and ITEM, and perhaps RATING and TIME; or several.")
  private List<Path> ratingsFiles;

  @Option(
      names = {"--model", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Where to write the model.")
  private Path modelFile;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = MethodOptions.NAMES + ", or auto to choose the best for these ratings.")
  private String method = Method.PAPER.label();

  @Option(
      names = "--time-budget",
      paramLabel = "SECONDS",
      description = "For auto: roughly how long choosing and training may take (default: 120).")
  private double budget = 120;

  @Option(names = "--k", paramLabel = "K", description = "Neighbours of each item (paper: 20).")
  private @Nullable Integer k;

  @Mixin private MethodOptions parameters;
  @Mixin private MinRatingOption liking;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  void runOn(Engines engines) throws IOException {
    try (Stages stages = new Stages("reading the ratings", common::say)) {
      train(engines, stages);
    }
  }

  private void train(Engines engines, Stages stages) throws IOException {
    InputException.require(budget >= 0, "--time-budget must not be negative");
    Optional<Method> named = named();
    named.map(List::of).ifPresent(parameters::requireUseFor);
    RatingsLoader loader = new RatingsLoader(List.of(), common::warn);
    Ratings all =
        loader.load(
            ratingsFiles.stream()
                .map(file -> files.open(file, RatingsLoader.USUAL_FILES))
                .toList());
    Ratings ratings = liking.liked(all, loader);
    String size =
        String.format(
            Locale.ROOT, " on %,d ratings of %,d items", ratings.count(), ratings.items().size());
    stages.next("choosing parameters" + size);
    Trainer trainer = new Trainer(engines, parameters.fixed(k), parameters.seed());
    Trainer.Choice choice =
        named
            .map(one -> trainer.choose(one, ratings))
            .orElseGet(
                () ->
                    new MethodSearch(trainer, budget, () -> System.nanoTime() / 1e9, common::say)
                        .choose(ratings));
    stages.next("training " + choice.describe() + size);
    trainer.train(choice, ratings, all).write(modelFile);
    ResultTable table =
        new ResultTable("model", "ratings", "users", "items", "method", "parameters");
    table.add(
        modelFile.toString(),
        ratings.count(),
        ratings.users().size(),
        ratings.items().size(),
        choice.method().label(),
        choice.recipe().describe());
    output.print(table);
  }

  /** Nothing for auto. */
  private Optional<Method> named() {
    Optional<Method> named =
        Stream.of(Method.values())
            .filter(each -> each.label().equalsIgnoreCase(method))
            .findFirst();
    InputException.require(
        named.isPresent() || method.equalsIgnoreCase(AUTO),
        "unknown method \"" + method + "\"; it may be " + MethodOptions.NAMES + " or auto");
    return named;
  }
}
