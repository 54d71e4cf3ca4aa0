package org.triptych.itemcf.evaluation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.ForeignLists;
import org.triptych.itemcf.Negatives;
import org.triptych.itemcf.RatingErrors;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.UserResult;

/** Runs methods on splits, one after another, and tabulates the means. */
public final class Evaluation {
  private final Engines engines;
  private final List<Integer> lengths;
  private final long seed;
  private final List<Contestant> contestants = new ArrayList<>();

  private final List<Guest> guests = new ArrayList<>();
  private Optional<Negatives> negatives = Optional.empty();

  private record Contestant(List<Recipe> grid, List<Outcome> byLength) {}

  private record Guest(Function<Split, List<UserResult>> results, List<Outcome> byLength) {}

  public Evaluation(Engines engines, List<Integer> lengths, long seed) {
    InputException.require(Collections.min(lengths) >= 1, "the list length must be at least 1");
    this.engines = engines;
    this.lengths = lengths;
    this.seed = seed;
  }

  /** Adds a method. The others are tested against the first. */
  public void include(Method method, Fixed fixed) {
    contestants.add(new Contestant(method.grid(fixed), outcomes(method.label())));
  }

  /** Adds lists that were made elsewhere; {@code notes} is told of their faults. */
  public void include(String name, ForeignLists lists, Consumer<String> notes) {
    guests.add(
        new Guest(split -> lists.test(split, Collections.max(lengths), notes), outcomes(name)));
  }

  /** From now on, the methods rank only these beside the held-out items. */
  public void rankAmong(Negatives sample) {
    negatives = Optional.of(sample);
  }

  private List<Outcome> outcomes(String name) {
    return lengths.stream().map(n -> new Outcome(name, n)).toList();
  }

  /** Chooses each method's parameters within this split's training set, then tests it. */
  public void run(Split split) {
    run(split, true);
  }

  /** The same; unless both sides are {@code rated}, no rating is predicted. */
  public void run(Split split, boolean rated) {
    split.requireBothSides();
    List<Recipe> chosen =
        new Tuner(engines, seed, lengths.get(0))
            .choose(contestants.stream().map(Contestant::grid).toList(), split.train());
    boolean graded = rated && (split.train().isGraded() || split.test().isGraded());
    try (Bench bench = new Bench(engines, split, chosen)) {
      for (int i = 0; i < chosen.size(); i++) {
        Recipe recipe = chosen.get(i);
        List<UserResult> users =
            negatives
                .map(
                    sample ->
                        sample.test(
                            split,
                            bench.recommender(recipe),
                            Collections.max(lengths),
                            Workers.allCores()))
                .orElseGet(() -> bench.test(recipe, Collections.max(lengths)));
        List<RatingErrors> errors =
            graded && recipe instanceof Recipe.ItemBased itemBased
                ? List.of(bench.engine().predict(bench.neighbours(itemBased)))
                : List.of();
        for (Outcome outcome : contestants.get(i).byLength()) {
          outcome.recipes.add(recipe);
          outcome.add(users, bench.engine().itemTotals());
          outcome.errors.addAll(errors);
        }
      }
      for (Guest guest : guests) {
        List<UserResult> users = guest.results().apply(split);
        guest.byLength().forEach(outcome -> outcome.add(users, bench.engine().itemTotals()));
      }
    }
  }

  /** One row for each method and list length. */
  public ResultTable table() {
    OutcomeTable table = new OutcomeTable();
    for (List<Outcome> byLength :
        Stream.concat(
                contestants.stream().map(Contestant::byLength),
                guests.stream().map(Guest::byLength))
            .toList()) {
      for (int length = 0; length < lengths.size(); length++) {
        table.add(byLength.get(length), contestants.get(0).byLength().get(length));
      }
    }
    return table.rows();
  }
}
