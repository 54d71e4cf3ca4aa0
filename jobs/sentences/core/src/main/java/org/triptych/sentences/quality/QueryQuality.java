package org.triptych.sentences.quality;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.triptych.evaluation.Bootstrap;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.Ranking;
import org.triptych.sentences.matching.Retriever;

/**
 * Rates a method on the user's own queries, and finds the score below which an answer is likelier
 * wrong than right.
 */
public final class QueryQuality {
  private final List<Outcome> outcomes;

  /**
   * What one query got.
   *
   * @param rank of the right answer, or 0 if there is none
   * @param kept the score that should pass: the best one, if its answer is right
   * @param declined the score that should not
   */
  private record Outcome(int rank, OptionalDouble kept, OptionalDouble declined) {}

  /** If every query has an answer, each is also asked as if the corpus lacked that answer. */
  public QueryQuality(Retriever retriever, List<LabelledQuery> queries) {
    boolean simulate = allHaveAnswers(queries);
    outcomes =
        queries.parallelStream()
            .map(
                query -> {
                  Ranking all = retriever.topAnswers(query.text(), Integer.MAX_VALUE);
                  int rank =
                      1
                          + IntStream.range(0, all.size())
                              .filter(place -> query.right().contains(all.indexes()[place]))
                              .findFirst()
                              .orElse(-1);
                  OptionalDouble bestWrong =
                      Arrays.stream(
                              all.where(sentence -> !query.right().contains(sentence)).scores())
                          .findFirst();
                  return new Outcome(
                      rank,
                      rank == 1 ? OptionalDouble.of(all.scores()[0]) : OptionalDouble.empty(),
                      rank != 1 || simulate ? bestWrong : OptionalDouble.empty());
                })
            .toList();
  }

  public static boolean allHaveAnswers(List<LabelledQuery> queries) {
    return queries.stream().noneMatch(query -> query.right().isEmpty());
  }

  /** Adds top-1, MRR, the least score to accept, and what that score keeps and declines. */
  public void rate(String method, Scorecard card) {
    SentenceQuality.rateRanks(
        outcomes.stream().mapToDouble(Outcome::rank).filter(rank -> rank > 0).toArray(),
        method,
        card);
    Bootstrap least = Bootstrap.of(outcomes.size(), this::threshold);
    card.add(method, "min_score", outcomes.size(), least);
    double[] kept =
        outcomes.stream()
            .flatMapToDouble(each -> each.kept().stream())
            .map(score -> score >= least.value() ? 1 : 0)
            .toArray();
    double[] declined =
        outcomes.stream()
            .flatMapToDouble(each -> each.declined().stream())
            .map(score -> score < least.value() ? 1 : 0)
            .toArray();
    card.add(method, "right_kept", kept.length, Bootstrap.mean(kept));
    card.add(method, "wrong_declined", declined.length, Bootstrap.mean(declined));
  }

  /**
   * The cut with the fewest errors, halfway between two scores, when each query counts this often.
   */
  private double threshold(int[] counts) {
    NavigableMap<Double, Integer> gains = new TreeMap<>();
    for (int i = 0; i < counts.length; i++) {
      int count = counts[i];
      if (count > 0) {
        outcomes.get(i).kept().ifPresent(score -> gains.merge(score, -count, Integer::sum));
        outcomes.get(i).declined().ifPresent(score -> gains.merge(score, count, Integer::sum));
      }
    }
    double cut = gains.firstKey() / 2;
    int gain = 0;
    int best = 0;
    for (Map.Entry<Double, Integer> score : gains.entrySet()) {
      gain += score.getValue();
      if (gain > best) {
        best = gain;
        cut =
            (score.getKey() + Objects.requireNonNullElse(gains.higherKey(score.getKey()), 1.0)) / 2;
      }
    }
    return cut;
  }
}
