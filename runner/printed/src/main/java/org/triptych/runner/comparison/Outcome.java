package org.triptych.runner.comparison;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;

/** How our figure stands to the printed one, best first. */
public enum Outcome {
  SAME("=", "rounds to the printed figure"),
  LAST_DIGIT("≈", "is off by one in the last printed digit"),
  WITHIN_NOISE("~", "differs no more than our repeats do"),
  SMALL("△", "is under 10% off, or under a fifth of the printed standard error"),
  LARGE("✗", "is 10% off or more"),
  MISSING("?", "does not exist");

  private final String sign;
  private final String meaning;

  Outcome(String sign, String meaning) {
    this.sign = sign;
    this.meaning = meaning;
  }

  public static Outcome of(String label) {
    return Stream.of(values())
        .filter(each -> each.label().equalsIgnoreCase(label.replace('_', '-')))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "\""
                        + label
                        + "\" is no outcome; write one of "
                        + Stream.of(values())
                            .map(Outcome::label)
                            .collect(Collectors.joining(", "))));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Marks a cell where colour cannot. */
  public String sign() {
    return sign;
  }

  /** Goes on from "our figure". */
  public String meaning() {
    return meaning;
  }

  public boolean isWorseThan(Outcome other) {
    return compareTo(other) > 0;
  }

  @Override
  public String toString() {
    return label();
  }
}
