package org.triptych.formats;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** A message such as: unknown key "kk"; did you mean "k"? */
  public static String unknown(String what, String typed, Collection<String> known) {
    String nearest =
        nearest(typed, known).map(name -> "; did you mean \"" + name + "\"?").orElse("");
    return "unknown " + what + " \"" + typed + "\"" + nearest;
  }

  /** The known value that takes the fewest edits to reach. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    return known.stream()
        .sorted()
        .min(
            Comparator.<String>comparingInt(name -> distances(typed, name, false)[name.length()])
                .thenComparingInt(name -> distanceWithin(typed, name)));
  }

  /**
   * The known value that is so near the typed one that it was likely meant. A number is near only
   * its other spellings.
   */
  public static Optional<String> likely(String typed, Collection<String> known) {
    ToIntFunction<String> distance = value -> distances(typed, value, false)[value.length()];
    return Figure.isNumber(typed)
        ? known.stream()
            .filter(
                value ->
                    Figure.number(value)
                        .filter(number -> number.compareTo(new BigDecimal(typed)) == 0)
                        .isPresent())
            .findFirst()
        : known.stream()
            .filter(value -> Math.abs(value.length() - typed.length()) <= 2)
            .min(Comparator.comparingInt(distance))
            .filter(value -> distance.applyAsInt(value) <= Math.min(2, (typed.length() + 1) / 3));
  }

  /** One of a header's names, in the letter case of a wanted one that the header lacks. */
  static String asWanted(String name, Collection<String> wanted, Collection<String> header) {
    return wanted.contains(name)
        ? name
        : wanted.stream()
            .filter(each -> each.equalsIgnoreCase(name) && !header.contains(each))
            .findFirst()
            .orElse(name);
  }

  /** The fewest edits that make the typed text a part of the other. */
  public static int distanceWithin(String typed, String text) {
    return Arrays.stream(distances(typed, text, true)).min().orElseThrow();
  }

  /** Levenshtein's distance from a to each beginning of b, letter case aside. */
  private static int[] distances(String a, String b, boolean startAnywhere) {
    int[] row =
        IntStream.rangeClosed(0, b.length()).map(skipped -> startAnywhere ? 0 : skipped).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.regionMatches(true, i, b, j - 1, 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row;
  }
}
