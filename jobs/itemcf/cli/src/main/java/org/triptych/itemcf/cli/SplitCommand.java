package org.triptych.itemcf.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsFile;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "split",
    description =
        "Write the split that 'evaluate' makes as two files, for another recommender to use.",
    footer =
        "%nExample:  triptych itemcf split --ratings ratings.csv --train train.csv --test test.csv")
final class SplitCommand extends Action {
  @Option(
      names = "--ratings",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "A table with USER and ITEM, and perhaps RATING and TIME; or several.")
  private List<Path> ratingsFiles;

  @Option(
      names = "--train",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the training side, as CSV.")
  private Path train;

  @Option(
      names = "--test",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the test side.")
  private Path test;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the random draw (default: 1). 'evaluate' adds 1 for each repeat.")
  private long seed = 1;

  @Option(
      names = "--fold",
      paramLabel = "N",
      description = "Which part of a kfold split is the test side (default: 1).")
  private int fold = 1;

  @Option(names = "--overwrite", description = "Replace the two files if they exist.")
  private boolean overwrite;

  @Mixin private SplitRule rule;
  @Mixin private MinRatingOption liking;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    InputException.require(
        fold >= 1 && fold <= rule.count(1), "--fold must be from 1 to the number of --folds");
    for (Path ratings : ratingsFiles) {
      InputException.require(
          !isSame(train, test) && !isSame(ratings, train) && !isSame(ratings, test),
          "--ratings, --train and --test must be three different files");
    }
    for (Path file : List.of(train, test)) {
      InputException.require(
          !file.toString().matches("(?i).*\\.(gz|xz|zip|xlsx?|ods|(nd)?jsonl?)"),
          file + " would be plain CSV; give it the ending .csv");
      InputException.require(
          overwrite || !Files.exists(file, LinkOption.NOFOLLOW_LINKS),
          file + " exists; choose another name, or add --overwrite to replace it");
    }
    RatingsLoader loader = new RatingsLoader(List.of(), common::warn);

    Split split =
        liking
            .liked(
                rule.splits(
                        loader,
                        ratingsFiles.stream()
                            .map(file -> files.open(file, RatingsLoader.USUAL_FILES))
                            .toList(),
                        seed)
                    .apply(fold - 1),
                loader)
            .requireBothSides();
    boolean timed =
        split.train().histories().stream()
            .flatMapToLong(user -> Arrays.stream(user.times()))
            .anyMatch(time -> time != 0);
    ResultTable table = new ResultTable("side", "file", "ratings", "users", "items");
    for (boolean training : List.of(true, false)) {
      Ratings side = training ? split.train() : split.test();
      Path file = training ? train : test;
      RatingsFile.write(side, loader.allRated(), timed, file);
      table.add(
          training ? "train" : "test",
          file.toString(),
          side.count(),
          side.ratingUsers().size(),
          side.ratedItems().size());
    }
    output.print(table);
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return (Files.exists(one) && Files.exists(other))
        ? Files.isSameFile(one, other)
        : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
