package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Mends the lines that a PDF's raised signs broke when its text was copied. Each line keeps its
 * number.
 */
final class Superscripts {
  private static final Pattern STARS = Pattern.compile("[*∗†]+");
  private static final Pattern ENDS_RAISED = Pattern.compile(".*\\d[*∗†]+|(\\S+ ){0,2}[Rχ][2²]");
  private static final Pattern GOES_ON = Pattern.compile("([−-]?[\\d,]*\\.\\d|\\(df)(?!.*  ).*");

  private Superscripts() {}

  static List<String> mended(List<String> text) {
    List<String> lines = new ArrayList<>(text);
    boolean inBody = false;
    int open = 0;
    for (int at = 1; at < lines.size(); at++) {
      String above = lines.get(open);
      inBody |= above.matches(".*\\d\\.\\d.*");
      if (above.matches(" +[*∗† ]+") && !above.isBlank() && lines.get(at).matches(".*\\d.*")) {
        lines.set(at, lowered(above, lines.get(at)));
        lines.set(open, "");
      } else if (inBody
          && ENDS_RAISED.matcher(above).matches()
          && GOES_ON.matcher(lines.get(at)).matches()
          && !above.matches("[\\d.].*")) {
        lines.set(open, above + " " + lines.set(at, ""));
        continue;
      }
      open = at;
    }
    return lines;
  }

  /** Each run of stars goes to the figure that ends just before it. */
  private static String lowered(String stars, String line) {
    StringBuilder joined = new StringBuilder(line + " ".repeat(stars.length()));
    STARS
        .matcher(stars)
        .results()
        .forEach(
            run -> {
              int end = joined.substring(0, run.start()).stripTrailing().length();
              if (end > 0
                  && Character.isDigit(joined.charAt(end - 1))
                  && joined.substring(end, end + run.group().length()).isBlank()) {
                joined.replace(end, end + run.group().length(), run.group());
              }
            });
    return joined.toString().stripTrailing();
  }
}
