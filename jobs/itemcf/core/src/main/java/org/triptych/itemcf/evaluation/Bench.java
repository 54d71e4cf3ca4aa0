package org.triptych.itemcf.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.triptych.itemcf.Ease;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.Popular;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Recommender;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.Training;
import org.triptych.itemcf.UserResult;

/**
 * Tries recipes on one split. Those that differ only in K share one computation of similarities.
 */
final class Bench implements AutoCloseable {
  private final Ratings train;
  private final Engine engine;
  private final Map<Training, Integer> largestK = new HashMap<>();
  private final Map<Training, Neighbours> trained = new HashMap<>();
  private @Nullable Ease ease;
  private double easeLambda;

  /** {@code recipes} are all that will be asked for. */
  Bench(Engines engines, Split split, Collection<Recipe> recipes) {
    train = split.train();
    engine = engines.on(split);
    expect(recipes);
  }

  /** From now on only these will be asked for. */
  void expect(Collection<Recipe> recipes) {
    trained.clear();
    largestK.clear();
    for (Recipe recipe : recipes) {
      if (recipe instanceof Recipe.ItemBased itemBased) {
        largestK.merge(itemBased.training().withK(1), itemBased.training().k(), Math::max);
      }
    }
  }

  Engine engine() {
    return engine;
  }

  /** Only the last one is kept: each is a whole matrix. */
  private Ease ease(double lambda) {
    if (ease == null || lambda != easeLambda) {
      ease = null;
      ease = Ease.train(train, lambda);
      easeLambda = lambda;
    }
    return ease;
  }

  /** For a recipe that a model can hold. */
  Neighbours neighbours(Recipe recipe) {
    if (recipe instanceof Recipe.PrunedEase pruned) {
      return ease(pruned.lambda()).pruned(pruned.k(), engine.itemTotals().counts());
    }
    Recipe.ItemBased itemBased = (Recipe.ItemBased) recipe;
    return itemBased.from(
        trained.computeIfAbsent(
            itemBased.training().withK(1),
            any -> engine.train(any.withK(requireNonNull(largestK.get(any))).on(train))),
        engine.itemTotals());
  }

  Recommender recommender(Recipe recipe) {
    if (recipe instanceof Recipe.Autoencoder whole) {
      return ease(whole.lambda());
    }
    return recipe instanceof Recipe.MostPopular
        ? Popular.of(engine.itemTotals().counts())
        : new Interest(neighbours(recipe), recipe.reading());
  }

  List<UserResult> test(Recipe recipe, int n) {
    return engine.test(recommender(recipe), n);
  }

  @Override
  public void close() {
    engine.close();
  }
}
