package org.triptych.sentences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;

/** A kernel that works a sentence's score out only if a cheap upper bound could reach the top. */
public abstract class PrunedKernel implements Kernel {
  private static final int BLOCK = 1024;

  /** Keeps a bound above the score whatever the rounding of either. */
  static final double MARGIN = 1e-6;

  protected final Keywords sentences;
  protected final Workers workers;

  /** One thread's scorer for one query. */
  protected interface Scorer {
    /** The score, or any figure below the threshold if the score is below it too. */
    double score(int sentence, double threshold);

    /** At least the score. */
    default double bound(int sentence) {
      return Double.POSITIVE_INFINITY;
    }

    /**
     * The sentences that are worth scoring for the best {@code n}; none if only a scan can tell.
     */
    default int[] candidates(int n) {
      return new int[0];
    }

    /** Offers one share of the sentences. The shares from 0 to their number cover each once. */
    default void scan(int from, int to, TopK best) {
      for (int sentence = from; sentence < to; sentence++) {
        offer(sentence, best);
      }
    }

    private void offer(int sentence, TopK best) {
      if (bound(sentence) + MARGIN >= best.threshold()) {
        best.offer(sentence, score(sentence, best.threshold() - MARGIN));
      }
    }
  }

  protected PrunedKernel(Keywords sentences, Workers workers) {
    this.sentences = sentences;
    this.workers = workers;
  }

  /** Does the work that depends on the query alone. The query has at least one word. */
  protected abstract Supplier<Scorer> prepare(List<String> query);

  @Override
  public final double[] scores(List<String> query) {
    return query.isEmpty() ? new double[sentences.size()] : scoreAll(prepare(query));
  }

  private double[] scoreAll(Supplier<Scorer> scorers) {
    double[] scores = new double[sentences.size()];
    workers.forEach(
        scores.length,
        () -> {
          Scorer scorer = scorers.get();
          return sentence -> scores[sentence] = scorer.score(sentence, Double.NEGATIVE_INFINITY);
        });
    return scores;
  }

  @Override
  public final Ranking top(List<String> query, int n) {
    if (query.isEmpty()) {
      return Kernel.super.top(query, n);
    }
    Supplier<Scorer> scorers = prepare(query);
    int kept = Math.min(n, sentences.size());
    TopK best = new TopK(kept);
    Scorer first = scorers.get();
    int[] candidates = first.candidates(kept);
    if (candidates.length >= kept) {
      Arrays.stream(candidates).forEach(sentence -> first.offer(sentence, best));
      return best.drain();
    }
    List<TopK> byThread = Collections.synchronizedList(new ArrayList<>());
    workers.forEach(
        (sentences.size() + BLOCK - 1) / BLOCK,
        () -> {
          Scorer scorer = scorers.get();
          TopK part = new TopK(kept);
          byThread.add(part);
          return block ->
              scorer.scan(block * BLOCK, Math.min(sentences.size(), (block + 1) * BLOCK), part);
        });
    byThread.forEach(part -> best.offerAll(part.drain()));
    return best.drain();
  }

  @Override
  public final Ranking likely(List<String> query, int n, int[] also) {
    if (query.isEmpty()) {
      return Kernel.super.likely(query, n, also);
    }
    Supplier<Scorer> scorers = prepare(query);
    Scorer scorer = scorers.get();
    int[] candidates = scorer.candidates(n);
    if (candidates.length < n) {
      return new Ranking(IntStream.range(0, sentences.size()).toArray(), scoreAll(scorers));
    }
    int[] all =
        IntStream.concat(Arrays.stream(candidates), Arrays.stream(also)).distinct().toArray();
    return new Ranking(
        all,
        Arrays.stream(all)
            .mapToDouble(sentence -> scorer.score(sentence, Double.NEGATIVE_INFINITY))
            .toArray());
  }
}
