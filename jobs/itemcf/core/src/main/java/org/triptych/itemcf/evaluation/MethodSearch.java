package org.triptych.itemcf.evaluation;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.triptych.itemcf.Ease;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.Ratings;

/**
 * Chooses the method and its parameters, within a time budget that also covers the final training.
 *
 * @param clock gives seconds
 * @param notes gets a line for each thing tried or left out
 */
public record MethodSearch(
    Trainer trainer, double budget, DoubleSupplier clock, Consumer<String> notes) {
  /** The paper's first, since it is always tried; then those that win most often. */
  private static final List<Method> ORDER =
      List.of(
          Method.PAPER,
          Method.RP3BETA,
          Method.EASE,
          Method.NORMALISED,
          Method.DAMPED,
          Method.SHRUNK,
          Method.COSINE,
          Method.JACCARD);

  /** If EASE wins, it is trained again to be pruned and once more on all ratings. */
  private static final double EASE_TRAININGS_TO_FINISH = 3;

  /**
   * Settings with more neighbours take several times as long, and wait until the others have been
   * tried.
   */
  private static final int FEW_NEIGHBOURS = 50;

  private static final double COST_OF_MANY_NEIGHBOURS = 3;

  public Trainer.Choice choose(Ratings ratings) {
    double deadline = clock.getAsDouble() + budget;
    Optional<String> obstacle = Ease.obstacle(ratings.items().size());
    obstacle.ifPresent(why -> notes.accept("Not tried: " + why));
    List<Trainer.Choice> all =
        ORDER.stream()
            .filter(method -> method != Method.EASE || obstacle.isEmpty())
            .flatMap(
                method ->
                    method.grid(trainer.fixed()).stream()
                        .map(recipe -> new Trainer.Choice(method, recipe)))
            .toList();
    try (Validation validation = trainer.validation(ratings, List.of())) {
      Trials trials = new Trials(validation, all, deadline, Ease.likelySeconds(ratings));
      sharingTheirTraining(all, false).forEach(trials::tryAll);
      sharingTheirTraining(all, true).stream()
          .sorted(Comparator.comparingDouble(trials::bestOfItsTraining).reversed())
          .forEach(trials::tryAll);
      List<Trainer.Choice> late =
          all.stream().filter(choice -> !trials.tried.containsKey(choice)).toList();
      if (!late.isEmpty()) {
        notes.accept(
            "Not tried within the time budget: "
                + late.size()
                + " settings of "
                + late.stream()
                    .map(choice -> choice.method().label())
                    .distinct()
                    .collect(Collectors.joining(", "))
                + ". --time-budget allows more.");
      }
      Trainer.Choice chosen = trainer.settle(trials.best(), ratings, validation);
      notes.accept("Chose " + chosen.describe() + ", by nDCG on a fifth of the ratings held out.");
      return chosen;
    }
  }

  private static boolean hasManyNeighbours(Trainer.Choice choice) {
    return choice.recipe() instanceof Recipe.ItemBased itemBased
        && itemBased.training().k() > FEW_NEIGHBOURS;
  }

  /** Equal for the settings that one computation of similarities serves. */
  private static Object training(Trainer.Choice choice) {
    return choice.recipe() instanceof Recipe.ItemBased itemBased
        ? itemBased.training().withK(1)
        : choice.recipe();
  }

  private static List<List<Trainer.Choice>> sharingTheirTraining(
      List<Trainer.Choice> all, boolean manyNeighbours) {
    // With K fixed, all are of one kind.
    boolean mixed =
        all.stream().anyMatch(MethodSearch::hasManyNeighbours) && !hasManyNeighbours(all.get(0));
    return List.copyOf(
        all.stream()
            .filter(choice -> (mixed && hasManyNeighbours(choice)) == manyNeighbours)
            .collect(
                Collectors.groupingBy(
                    MethodSearch::training, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** What has been tried, and how long it took. */
  private final class Trials {
    final Map<Trainer.Choice, Double> tried = new HashMap<>();
    private final Validation validation;
    private final List<Trainer.Choice> all;
    private final double deadline;
    private double easeSeconds;

    /** The longest that a setting took, scaled to one with few neighbours. */
    private double otherSeconds;

    Trials(Validation validation, List<Trainer.Choice> all, double deadline, double easeSeconds) {
      this.validation = validation;
      this.all = all;
      this.deadline = deadline;
      this.easeSeconds = easeSeconds;
    }

    void tryAll(List<Trainer.Choice> group) {
      validation.expect(group.stream().map(Trainer.Choice::recipe).toList());
      for (Trainer.Choice choice : group) {
        double start = clock.getAsDouble();
        if (tried.isEmpty()
            || start
                    + likelySeconds(choice)
                    + Math.max(secondsToFinish(choice), secondsToFinish(best()))
                <= deadline) {
          measure(choice, start);
        }
      }
    }

    private void measure(Trainer.Choice choice, double start) {
      Metrics found = validation.of(choice.recipe());
      double seconds = clock.getAsDouble() - start;
      tried.put(choice, found.ndcg());
      if (choice.method() == Method.EASE) {
        easeSeconds = seconds;
      } else {
        otherSeconds = Math.max(otherSeconds, seconds / cost(choice));
      }
      notes.accept(
          String.format(
              Locale.ROOT,
              "Tried %-45s nDCG %.4f, precision %.4f, %.1f s",
              choice.describe() + ":",
              found.ndcg(),
              found.precision(),
              seconds));
    }

    private static double cost(Trainer.Choice choice) {
      return hasManyNeighbours(choice) ? COST_OF_MANY_NEIGHBOURS : 1;
    }

    private double likelySeconds(Trainer.Choice choice) {
      return choice.method() == Method.EASE ? easeSeconds : otherSeconds * cost(choice);
    }

    private double secondsToFinish(Trainer.Choice choice) {
      return likelySeconds(choice)
          * (choice.method() == Method.EASE ? EASE_TRAININGS_TO_FINISH : 1);
    }

    double bestOfItsTraining(List<Trainer.Choice> group) {
      return tried.entrySet().stream()
          .filter(each -> training(each.getKey()).equals(training(group.get(0))))
          .mapToDouble(Map.Entry::getValue)
          .max()
          .orElse(0);
    }

    /** The earlier in {@link #ORDER} wins a tie. */
    Trainer.Choice best() {
      return Collections.max(
          all, Comparator.comparingDouble(choice -> tried.getOrDefault(choice, -1.0)));
    }
  }
}
