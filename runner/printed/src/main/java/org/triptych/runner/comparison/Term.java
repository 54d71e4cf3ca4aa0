package org.triptych.runner.comparison;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.runner.printed.Part;

/** A word with which tables say what kind of figure stands in a row or a column. */
enum Term {
  VALUE(Part.VALUE, "mean|avg|average|value|estimates?|est|coefs?|coeff|coefficients?|b|beta|β"),
  DEVIATION(Part.ERROR, "sd|std|stddev|stdev|standarddeviations?"),
  ERROR(Part.ERROR, "se|sem|bse|(robust)?(std|standard)err(ors?)?|robustse"),
  LOW(Part.LOW, "(conf|ci|95ci)?(low|lower|lo|lwr)|lci|0\\.025|2\\.5"),
  HIGH(Part.HIGH, "(conf|ci|95ci)?(high|upper|hi|upr)|uci|0\\.975|97\\.5");

  private static final Pattern P_VALUE =
      Pattern.compile(
          "(adj(usted)?)?(p|pr?>[tzf]|pr>chi(sq)?|prob>.*|sig|p?adj|pvals?)|.*pvalues?|p值");
  final Part part;
  private final Pattern words;

  Term(Part part, String words) {
    this.part = part;
    this.words = Pattern.compile(words);
  }

  static Optional<Term> of(String label) {
    String loose = Label.loose(label);
    // A plain 2.5 or B may as well be a dose or a group.
    return Stream.of(values())
        .filter(
            term ->
                term.words.matcher(loose).matches()
                    && !Figure.isNumber(label)
                    && !label.equals("B"))
        .findFirst();
  }

  static boolean namesIntervals(String label) {
    return Label.loose(label).matches("(9\\d)?(ci|confidenceinterval)");
  }

  /** Such a figure says "no effect" at 1. */
  static boolean namesRatios(String label) {
    return label.matches("a?[OHR]R\\b.*|(?i).*(odds|hazard|risk) ratio.*");
  }

  static boolean namesPValues(String label) {
    return P_VALUE.matcher(Label.loose(label)).matches()
        || Label.folded(label).matches("(p|prob) ?\\(.*|p[_ ].*|.*_p(val)?");
  }
}
