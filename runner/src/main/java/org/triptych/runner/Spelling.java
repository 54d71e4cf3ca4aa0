package org.triptych.runner;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** A message such as: unknown key "kk"; did you mean "k"? */
  public static String unknown(String what, String typed, Collection<String> known) {
    String nearest =
        known.stream()
            .sorted()
            .min(Comparator.comparingInt(name -> distance(typed, name)))
            .map(name -> "; did you mean \"" + name + "\"?")
            .orElse("");
    return "unknown " + what + " \"" + typed + "\"" + nearest;
  }

  /** Levenshtein's distance, letter case aside. */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.regionMatches(true, i, b, j - 1, 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
