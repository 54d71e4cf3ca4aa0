package org.triptych.wordnet.pairs;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import org.triptych.evaluation.Bootstrap;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.Source;

/** Pairs with the score that people gave each. */
public record LabelledPairs(List<TextPair> pairs, double[] labels) {
  /** A first row whose label is a number is data; any other is the header, unless it is denied. */
  public static LabelledPairs read(Source source, boolean noHeader) {
    return of(TextPair.readLabelled(source, noHeader));
  }

  public static LabelledPairs of(List<TextPair> pairs) {
    return new LabelledPairs(pairs, pairs.stream().mapToDouble(TextPair::label).toArray());
  }

  public LabelledPairs where(Predicate<TextPair> test) {
    return of(pairs.stream().filter(test).toList());
  }

  public double[] scores(ToDoubleBiFunction<String, String> method) {
    return pairs.parallelStream()
        .mapToDouble(pair -> method.applyAsDouble(pair.first(), pair.second()))
        .toArray();
  }

  /** Adds how many word pairs a lexicon knows, and how well it scores those. */
  public void rateWords(
      Scorecard card,
      String method,
      Predicate<String> known,
      ToDoubleBiFunction<String, String> similarity) {
    Predicate<TextPair> covered = pair -> known.test(pair.first()) && known.test(pair.second());
    card.add(
        method,
        "coverage",
        pairs.size(),
        Bootstrap.mean(pairs.stream().mapToDouble(pair -> covered.test(pair) ? 1 : 0).toArray()));
    LabelledPairs rated = where(covered);
    double[] scores = rated.scores(similarity);
    card.add(method, "spearman", scores.length, Bootstrap.spearman(scores, rated.labels));
    card.add(method, "pearson", scores.length, Bootstrap.pearson(scores, rated.labels));
  }
}
