package org.triptych.sentences.hownet;

import java.util.Arrays;

/** Liu and Li's formulas, from two sememes up to two concepts. */
final class ConceptSimilarity {
  private final Sememes sememes;
  private final HowNetSettings settings;
  private final double[] beta;

  ConceptSimilarity(Sememes sememes, HowNetSettings settings) {
    this.sememes = sememes;
    this.settings = settings;
    beta = settings.beta().stream().mapToDouble(weight -> weight).toArray();
  }

  double of(Concept a, Concept b) {
    if (a.functionWord() || b.functionWord()) {
      return a.functionWord() == b.functionWord() ? of(a.first(), b.first()) : 0;
    }
    return combine(
        of(a.first(), b.first()),
        of(a.others(), b.others()),
        of(a.roles(), b.roles()),
        of(a.symbols(), b.symbols()));
  }

  /** Each part counts only as far as the parts before it agree. */
  double combine(double first, double others, double roles, double symbols) {
    return Math.min(
        1, first * (beta[0] + others * (beta[1] + roles * (beta[2] + symbols * beta[3]))));
  }

  double of(int a, int b) {
    if (sememes.isSpecificWord(a) || sememes.isSpecificWord(b)) {
      return sememes.isSpecificWord(a) != sememes.isSpecificWord(b)
          ? settings.gamma()
          : a == b ? 1 : 0;
    }
    return settings.alpha() / (sememes.distance(a, b) + settings.alpha());
  }

  /** Pairs two sets off, the best pair first; each leftover scores delta. */
  double of(int[] a, int[] b) {
    int pairs = Math.min(a.length, b.length);
    int size = Math.max(a.length, b.length);
    if (pairs == 0) {
      return size == 0 ? 1 : settings.delta();
    }
    double[] scores = new double[a.length * b.length];
    for (int cell = 0; cell < scores.length; cell++) {
      scores[cell] = of(a[cell / b.length], b[cell % b.length]);
    }
    double sum = (size - pairs) * settings.delta();
    for (int pair = 0; pair < pairs; pair++) {
      int best = 0;
      for (int cell = 1; cell < scores.length; cell++) {
        best = scores[cell] > scores[best] ? cell : best;
      }
      sum += scores[best];
      int column = best % b.length;
      Arrays.fill(scores, best - column, best - column + b.length, -1);
      for (int cell = column; cell < scores.length; cell += b.length) {
        scores[cell] = -1;
      }
    }
    return sum / size;
  }

  double of(Concept.Relations a, Concept.Relations b) {
    double sum = 0;
    int shared = 0;
    for (int i = 0; i < a.keys().length; i++) {
      int j = Arrays.binarySearch(b.keys(), a.keys()[i]);
      if (j >= 0) {
        sum += of(a.values()[i], b.values()[j]);
        shared++;
      }
    }
    int unmatched =
        settings.rules() == HowNetSettings.Rules.TEXT
            ? a.keys().length + b.keys().length - 2 * shared
            : 0;
    return shared + unmatched == 0
        ? 1
        : (sum + unmatched * settings.delta()) / (shared + unmatched);
  }
}
