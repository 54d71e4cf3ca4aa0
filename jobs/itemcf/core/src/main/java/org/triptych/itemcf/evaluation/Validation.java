package org.triptych.itemcf.evaluation;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.triptych.formats.InputException;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;

/** Scores recipes by nDCG on a fifth of the training ratings. It is never given the test set. */
final class Validation implements AutoCloseable {
  private static final double SHARE = 0.2;

  /** Above the 98% that is promised, since the test ratings will differ a little from these. */
  private static final double PRECISION_TO_KEEP = 0.995;

  static final int FEWEST_EASE_WEIGHTS = 200;

  private final Bench bench;
  private final int n;
  private final int items;
  private final Map<Recipe, Metrics> measured = new HashMap<>();

  /** {@code recipes} are all the item-based ones that will be asked for. */
  Validation(Engines engines, Ratings train, long seed, int n, Collection<Recipe> recipes) {
    // The test split drew with a seed of the user's; the same draws would select nothing here.
    Split split = Holdout.share(seed ^ Long.MIN_VALUE, SHARE).split(train);
    InputException.require(
        split.test().count() > 0,
        "there are too few ratings to choose parameters; fix them, for example with --k or"
            + " --lambda");
    bench = new Bench(engines, split, recipes);
    this.n = n;
    items = train.items().size();
  }

  void expect(Collection<Recipe> recipes) {
    bench.expect(recipes);
  }

  Metrics of(Recipe recipe) {
    return measured.computeIfAbsent(
        recipe, any -> Metrics.of(bench.test(recipe, n), n, bench.engine().itemTotals()));
  }

  /** The earlier recipe wins a tie. */
  Recipe best(List<Recipe> grid) {
    return grid.size() == 1
        ? grid.get(0)
        : Collections.max(grid, Comparator.comparingDouble(recipe -> of(recipe).ndcg()));
  }

  /** The smallest pruning, by doublings, that lists nearly as precisely as the whole matrix. */
  Recipe.PrunedEase prune(Recipe.Autoencoder whole) {
    Recipe.PrunedEase pruned = new Recipe.PrunedEase(whole.lambda(), FEWEST_EASE_WEIGHTS);
    while (pruned.k() < items
        && of(pruned).precision() < PRECISION_TO_KEEP * of(whole).precision()) {
      pruned = new Recipe.PrunedEase(whole.lambda(), 2 * pruned.k());
    }
    return pruned;
  }

  @Override
  public void close() {
    bench.close();
  }
}
