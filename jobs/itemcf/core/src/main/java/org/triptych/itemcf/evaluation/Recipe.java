package org.triptych.itemcf.evaluation;

import java.util.Locale;
import java.util.StringJoiner;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.ItemTotals;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Similarity;
import org.triptych.itemcf.Training;
import org.triptych.itemcf.Weighting;

/** A method with all its parameters settled. */
public sealed interface Recipe {
  /** The parameters, as {@code name=value} words. */
  String describe();

  /** Whose neighbours make up a score. */
  default NeighboursOf reading() {
    return NeighboursOf.HISTORY;
  }

  /** Item-CF and its relatives; {@code normalised} scales each item's neighbours to add up to 1. */
  record ItemBased(Training training, boolean normalised, NeighboursOf reading) implements Recipe {
    /** This recipe's neighbours, from ones that were trained with at least its K. */
    public Neighbours from(Neighbours trained, ItemTotals totals) {
      Neighbours nearest = trained.first(training.k());
      Neighbours scaled = normalised ? nearest.normalised() : nearest;
      // RP3beta, as published, keeps the K largest of each row and then those of each column.
      return training.similarity() instanceof Similarity.RandomWalk
          ? scaled.firstOfEachColumn(training.k())
          : training.weighting() == Weighting.BM25
              ? scaled.times(training.weighting().ofHistoryItems(totals), reading)
              : scaled;
    }

    @Override
    public String describe() {
      StringJoiner words = new StringJoiner(" ").add("k=" + training.k());
      if (training.similarity() instanceof Similarity.RandomWalk walk) {
        words
            .add("alpha=" + ResultTable.text(walk.alpha()))
            .add("beta=" + ResultTable.text(walk.beta()));
      } else if (training.damping() > 0) {
        words.add("damping=" + ResultTable.text(training.damping()));
      }
      if (training.weighting() != Weighting.NONE) {
        words.add("weighting=" + training.weighting().name().toLowerCase(Locale.ROOT));
      }
      if (training.shrinkage() > 0) {
        words.add("shrinkage=" + ResultTable.text(training.shrinkage()));
      }
      if (training.minItemCount() > 1 || training.minPairCount() > 1) {
        words
            .add("min_item_count=" + training.minItemCount())
            .add("min_pair_count=" + training.minPairCount());
      }
      return words
          + (normalised ? " normalised" : "")
          + (reading == NeighboursOf.CANDIDATE ? " neighbours_of=candidate" : "");
    }
  }

  /** The most popular items. */
  record MostPopular() implements Recipe {
    @Override
    public String describe() {
      return "";
    }
  }

  /** {@link Ease} with only each item's {@code k} weightiest entries, as a model keeps it. */
  record PrunedEase(double lambda, int k) implements Recipe {
    @Override
    public String describe() {
      return "lambda=" + ResultTable.text(lambda) + " k=" + k;
    }
  }

  /** {@link Ease} with this regularisation. */
  record Autoencoder(double lambda) implements Recipe {
    @Override
    public String describe() {
      return "lambda=" + ResultTable.text(lambda);
    }
  }
}
