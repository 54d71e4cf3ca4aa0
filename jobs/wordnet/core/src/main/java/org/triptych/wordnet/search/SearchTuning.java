package org.triptych.wordnet.search;

/**
 * The parameters of the tuned ranking.
 *
 * @param synonym how much a synonym counts whose every sense is one of the keyword's
 * @param decay what each link further down multiplies that by
 * @param feedbackItems how many of the best items lend their words and concepts
 * @param feedbackWords how many of those words, and of those concepts, are searched for
 * @param feedbackShare their share of the final score
 * @param conceptShare the concepts' part of that share
 * @param rounds how often the best items are taken anew
 */
public record SearchTuning(
    double synonym,
    double decay,
    int feedbackItems,
    int feedbackWords,
    double feedbackShare,
    double conceptShare,
    int rounds) {
  /** Chosen on the {@code tune} categories of {@code data/content-queries}. */
  public static final SearchTuning CHOSEN = new SearchTuning(0.2, 0.8, 50, 100, 0.8, 0.35, 2);

  /** BM25 on the keyword alone, with one round of feedback of words. */
  public static final SearchTuning BASELINE = new SearchTuning(0, 0, 50, 50, 0.6, 0, 1);

  boolean isBaseline() {
    return synonym == 0;
  }
}
