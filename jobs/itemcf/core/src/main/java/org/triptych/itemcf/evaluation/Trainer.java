package org.triptych.itemcf.evaluation;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.triptych.formats.InputException;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Model;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;

/** Makes a model, choosing on a validation split whatever the user has not fixed. */
public record Trainer(Engines engines, Fixed fixed, long seed) {
  private static final int LIST_TO_TUNE_FOR = 10;

  /** A method with all its parameters. */
  public record Choice(Method method, Recipe recipe) {
    public String describe() {
      return (method.label() + " " + recipe.describe()).strip();
    }
  }

  Validation validation(Ratings ratings, Collection<Recipe> recipes) {
    return new Validation(engines, ratings, seed, LIST_TO_TUNE_FOR, recipes);
  }

  /** The best parameters of one method. */
  public Choice choose(Method method, Ratings ratings) {
    InputException.require(
        method != Method.POPULAR,
        "popular is only for comparison in 'itemcf evaluate', and makes no model");
    List<Recipe> grid = method.grid(fixed);
    if (grid.size() == 1 && !needsPruning(grid.get(0), ratings)) {
      return new Choice(method, withFixedSize(grid.get(0)));
    }
    try (Validation validation = validation(ratings, grid)) {
      return settle(new Choice(method, validation.best(grid)), ratings, validation);
    }
  }

  Choice settle(Choice choice, Ratings ratings, Validation validation) {
    return new Choice(
        choice.method(),
        needsPruning(choice.recipe(), ratings)
            ? validation.prune((Recipe.Autoencoder) choice.recipe())
            : withFixedSize(choice.recipe()));
  }

  private boolean needsPruning(Recipe recipe, Ratings ratings) {
    return recipe instanceof Recipe.Autoencoder
        && fixed.k() == null
        && ratings.items().size() > Validation.FEWEST_EASE_WEIGHTS;
  }

  private Recipe withFixedSize(Recipe recipe) {
    return recipe instanceof Recipe.Autoencoder ease
        ? new Recipe.PrunedEase(
            ease.lambda(), Objects.requireNonNullElse(fixed.k(), Validation.FEWEST_EASE_WEIGHTS))
        : recipe;
  }

  /**
   * Trains on {@code liked}. The other ratings of {@code all} are only kept off their users' lists.
   */
  public Model train(Choice choice, Ratings liked, Ratings all) {

    try (Bench bench = new Bench(engines, Split.trainOnly(liked), List.of(choice.recipe()))) {
      return new Model(
          choice.describe(),
          liked.users(),
          liked.items(),
          List.of(liked.itemsByUser()),
          all.itemsOutside(liked),
          bench.neighbours(choice.recipe()),
          choice.recipe().reading());
    }
  }
}
