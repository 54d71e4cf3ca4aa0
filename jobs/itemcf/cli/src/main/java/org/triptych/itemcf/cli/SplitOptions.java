package org.triptych.itemcf.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which ratings are for training and which for testing. */
final class SplitOptions {
  @Option(
      names = "--train",
      paramLabel = "FILE",
      description = "The training side of a ready split.")
  private @Nullable Path train;

  @Option(names = "--test", paramLabel = "FILE", description = "Its test side.")
  private @Nullable Path test;

  @Option(
      names = "--ratings",
      arity = "1..*",
      paramLabel = "FILE",
      description = "One file or several, to be split here.")
  private List<Path> ratingsFiles = List.of();

  @Option(
      names = "--repeats",
      paramLabel = "N",
      description = "Random splits to average (default: 4).")
  private int repeats = 4;

  @Mixin private SplitRule rule;

  int count() {
    return ratingsFiles.isEmpty() ? 1 : rule.count(repeats);
  }

  /** Makes the splits one at a time, so that only one is in memory. */
  void forEach(RatingsLoader loader, TextFiles files, long seed, Consumer<Split> action) {
    if (ratingsFiles.isEmpty() && train != null && test != null && !rule.isGiven()) {
      action.accept(
          loader.load(
              files.open(train, RatingsLoader.USUAL_FILES),
              files.open(test, RatingsLoader.USUAL_FILES)));
      return;
    }
    InputException.require(
        !ratingsFiles.isEmpty() && train == null && test == null,
        "give either --train and --test, or --ratings and how to split it");
    int count = count();
    IntStream.range(0, count)
        .mapToObj(
            rule.splits(
                loader,
                ratingsFiles.stream()
                    .map(file -> files.open(file, RatingsLoader.USUAL_FILES))
                    .toList(),
                seed))
        .forEach(action);
  }
}
