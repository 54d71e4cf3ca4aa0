package org.triptych.itemcf.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.itemcf.Similarity;
import org.triptych.itemcf.Training;
import org.triptych.itemcf.Weighting;

/** The methods that can be compared, each with the grid from which its parameters are chosen. */
public enum Method {
  /** Cosine with K 20; nothing is chosen. */
  PAPER,
  COSINE,
  JACCARD,
  SHRUNK,
  DAMPED,
  NORMALISED,
  POPULAR,
  RP3BETA,
  EASE;

  private static final List<Integer> KS = List.of(10, 20, 50, 100, 200);

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean hasNeighbours() {
    return this != POPULAR && this != EASE;
  }

  /** Whether its similarity is the cosine. */
  public boolean takesAWeighting() {
    return hasNeighbours() && this != JACCARD && this != RP3BETA;
  }

  /** The recipes to choose among. */
  public List<Recipe> grid(Fixed fixed) {
    List<Recipe> grid = new ArrayList<>();
    switch (this) {
      case POPULAR -> grid.add(new Recipe.MostPopular());
      case EASE ->
          values(fixed.lambda(), List.of(100.0, 500.0, 2500.0))
              .forEach(lambda -> grid.add(new Recipe.Autoencoder(lambda)));
      case RP3BETA -> {
        for (double alpha : values(fixed.alpha(), List.of(0.6, 1.0))) {
          for (double beta : values(fixed.beta(), List.of(0.3, 0.6))) {
            InputException.require(beta >= 0 && beta <= 2, "beta must be from 0 to 2");
            addItemBased(grid, fixed, new Similarity.RandomWalk(alpha, beta), alpha);
          }
        }
      }
      default ->
          values(fixed.damping(), this == DAMPED ? List.of(0.5, 1.0) : List.of(0.0))
              .forEach(
                  damping ->
                      addItemBased(
                          grid,
                          fixed,
                          this == JACCARD ? new Similarity.Jaccard() : new Similarity.Cosine(),
                          damping));
    }
    return grid;
  }

  private void addItemBased(List<Recipe> grid, Fixed fixed, Similarity similarity, double damping) {
    for (double shrinkage :
        values(fixed.shrinkage(), this == SHRUNK ? List.of(5.0, 50.0) : List.of(0.0))) {
      for (int k : values(fixed.k(), this == PAPER ? List.of(20) : KS)) {
        Training training =
            new Training(
                k,
                fixed.minItemCount(),
                fixed.minPairCount(),
                similarity,
                shrinkage,
                damping,
                takesAWeighting() ? fixed.weighting() : Weighting.NONE);
        grid.add(
            new Recipe.ItemBased(
                training,
                Objects.requireNonNullElse(
                    fixed.normalised(), this == NORMALISED || this == RP3BETA),
                fixed.reading()));
      }
    }
  }

  private static <T> List<T> values(@Nullable T fixed, List<T> grid) {
    return fixed == null ? grid : List.of(fixed);
  }
}
