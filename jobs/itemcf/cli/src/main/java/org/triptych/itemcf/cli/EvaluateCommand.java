package org.triptych.itemcf.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.ForeignLists;
import org.triptych.itemcf.Negatives;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.evaluation.Evaluation;
import org.triptych.itemcf.evaluation.Method;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description = "Measure how well held-out ratings are recommended.",
    footer =
        "%nExample:  triptych itemcf evaluate --ratings ratings.csv --method paper,popular,rp3beta")
final class EvaluateCommand extends EngineCommand {
  @Option(
      names = "--method",
      split = ",",
      paramLabel = "NAME",
      description = MethodOptions.NAMES + ", popular. The others are tested against the first.")
  private @Nullable Set<Method> methods;

  @Option(
      names = "--k",
      split = ",",
      paramLabel = "K",
      description = "Neighbours of each item (paper: 20). Several give a row each.")
  private @Nullable Set<Integer> ks;

  @Option(
      names = "--n",
      split = ",",
      paramLabel = "N",
      description = "List length (default: 10). Several give a row each.")
  private @Nullable Set<Integer> lengths;

  @Option(
      names = "--lists",
      paramLabel = "NAME=FILE",
      description =
          "Also judge another recommender's lists: a table with USER, ITEM and RANK. May be"
              + " repeated.")
  private List<String> lists = List.of();

  @Option(
      names = "--negatives",
      paramLabel = "FILE",
      description =
          "Rank each user's held-out items only among these: a table with USER and ITEM, or lines"
              + " of (USER,ITEM) and the negatives.")
  private @Nullable Path negatives;

  @Mixin private SplitOptions splits;
  @Mixin private MinRatingOption liking;
  @Mixin private MethodOptions parameters;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  void runOn(Engines engines) throws IOException {
    Evaluation evaluation =
        new Evaluation(
            engines,
            List.copyOf(Objects.requireNonNullElse(lengths, Set.of(10))),
            parameters.seed());
    for (Method method : Objects.requireNonNullElse(methods, Set.of(Method.PAPER))) {
      if (ks != null && method.hasNeighbours()) {
        ks.forEach(k -> evaluation.include(method, parameters.fixed(k)));
      } else {
        evaluation.include(method, parameters.fixed(null));
      }
    }
    parameters.requireUseFor(Objects.requireNonNullElse(methods, Set.of(Method.PAPER)));
    if (negatives != null) {
      InputException.require(
          lists.isEmpty() && splits.count() == 1,
          "--negatives are drawn for one split, and rank our own methods; give --train and --test"
              + " or --split last, and no --lists");
      evaluation.rankAmong(new Negatives(files.openBeside(negatives, "negatives")));
    }
    List<ForeignLists> foreign = includeLists(evaluation);
    RatingsLoader loader = new RatingsLoader(List.of(), common::warn);
    ColdStart cold = new ColdStart();
    try (Stages stages = new Stages("reading the ratings", common::say)) {
      splits.forEach(
          loader,
          files,
          parameters.seed(),
          all -> {
            Split split = liking.liked(all, loader);
            stages.next(
                "training and testing on split " + (cold.splits() + 1) + " of " + splits.count());
            foreign.forEach(each -> each.checkIds(split, common::warn));
            evaluation.run(split, loader.allRated());
            cold.count(split);
          });
    }
    cold.report().forEach(common::say);
    if (!loader.allRated()) {
      common.say("There is no RMSE, since a file has no ratings.");
    }
    output.printSideways(evaluation.table());
  }

  private List<ForeignLists> includeLists(Evaluation evaluation) {
    InputException.require(
        lists.isEmpty() || splits.count() == 1,
        "lists are made for one split; write it with 'itemcf split', and give its files as --train"
            + " and --test");
    Set<String> names =
        Objects.requireNonNullElse(methods, Set.of(Method.PAPER)).stream()
            .map(Method::label)
            .collect(Collectors.toCollection(HashSet::new));
    List<ForeignLists> read = new ArrayList<>();
    for (String given : lists) {
      String[] parts = given.split("=", 2);
      InputException.require(
          parts.length == 2 && !parts[0].isBlank() && !parts[1].isBlank(),
          "--lists takes NAME=FILE, not " + given);
      InputException.require(
          names.add(parts[0]),
          "two rows would be named " + parts[0] + "; give the lists another name");
      ForeignLists each = new ForeignLists(files.openBeside(Path.of(parts[1]), "lists"));
      evaluation.include(parts[0], each, common::say);
      read.add(each);
    }
    return read;
  }
}
