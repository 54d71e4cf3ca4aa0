package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;

/**
 * A setting of an experiment.
 *
 * @param type what a value may be; the plural types are lists divided by commas, or ranges such as
 *     1..10
 * @param value the default
 * @param paper the paper's value, which --profile paper takes; at any other, claims are not
 *     comparable
 * @param effort true if it only sets how many repeats or which rows are measured, so that claims
 *     are judged at any value
 * @param min the least number allowed
 * @param max the greatest number allowed
 * @param choices the values that a choice may have
 * @param standIn the bundled data set to use where the default one is not to be had; for an effort,
 *     its value in a quick run that has nothing but stand-ins
 * @param optional whether the run goes on without the default data set, leaving its rows out
 * @param prefer the data set to use instead of the default one, if it is here
 * @param byBytes whether two runs had the same data only if it had the same bytes
 * @param about what the parameter means, for people
 */
public record Parameter(
    @JsonProperty(required = true) Type type,
    @JsonProperty(required = true) String value,
    @Nullable String paper,
    boolean effort,
    @Nullable BigDecimal min,
    @Nullable BigDecimal max,
    List<String> choices,
    @Nullable String standIn,
    boolean optional,
    @Nullable String prefer,
    @Nullable Boolean byBytes,
    @Nullable String about) {
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9}) ?\\.\\. ?(-?\\d{1,9})");
  private static final BigDecimal LARGEST = BigDecimal.valueOf(Integer.MAX_VALUE);

  /** What a value may be. The plural types are lists divided by commas. */
  public enum Type {
    INTEGER,
    INTEGERS,
    NUMBER,
    NUMBERS,
    CHOICE,
    CHOICES,
    /** Free text, which reaches a step as a file and so never passes through Oozie's XML. */
    TEXT,
    /** The name of a data set, or a path. */
    DATA
  }

  boolean isList() {
    return type == Type.INTEGERS || type == Type.NUMBERS || type == Type.CHOICES;
  }

  public String valueFor(Profile profile) {
    return profile == Profile.PAPER && paper != null ? paper : value;
  }

  /** The same parameter with another default, for which nothing stands in. */
  Parameter with(String other) {
    boolean same = other.equals(value);
    return new Parameter(
        type,
        other,
        paper == null ? null : other,
        effort,
        min,
        max,
        choices,
        same ? standIn : null,
        same && optional,
        same ? prefer : null,
        byBytes,
        about);
  }

  /** The same parameter with its default data in another place. */
  Parameter at(String path) {
    return path.equals(value)
        ? this
        : new Parameter(
            type,
            path,
            value.equals(paper) ? path : paper,
            effort,
            min,
            max,
            choices,
            null,
            false,
            null,
            byBytes,
            about);
  }

  Parameter withEachPath(UnaryOperator<String> change) {
    return type != Type.DATA
        ? this
        : new Parameter(
            type,
            change.apply(value),
            paper == null ? null : change.apply(paper),
            effort,
            min,
            max,
            choices,
            standIn,
            optional,
            prefer,
            byBytes,
            about);
  }

  Parameter judgedAs(Parameter later) {
    return new Parameter(
        type,
        value,
        later.paper,
        later.effort,
        min,
        max,
        choices,
        standIn,
        optional,
        prefer,
        byBytes,
        later.about);
  }

  /**
   * Whether a run with this checked value can speak for the paper. Data is known by its name and
   * its folder's.
   */
  public boolean isAsInThePaper(String name, String used) {
    if (paper == null || effort) {
      return true;
    }
    return type == Type.DATA
        ? shortName(used).endsWith(shortName(paper)) || shortName(paper).endsWith(shortName(used))
        : values(name, paper).contains(used);
  }

  /** The last two parts of a path, which stay the same when its experiment moves. */
  public static Path shortName(String data) {
    Path path = Path.of(data).normalize();
    int count = path.getNameCount();
    return count == 0
        ? path
        : path.subpath(
            count > 1 && !path.getName(count - 2).toString().equals("..") ? count - 2 : count - 1,
            count);
  }

  /** The checked values. Several numbers or choices, where one is wanted, are a sweep. */
  public List<String> values(String name, String given) {
    boolean single = type == Type.INTEGER || type == Type.NUMBER || type == Type.CHOICE;
    return (single ? items(name, given) : Stream.of(given))
        .map(each -> check(name, each))
        .distinct()
        .toList();
  }

  /** The value in its one standard spelling; a value that does not fit is refused. */
  public String check(String name, String given) {
    InputException.require(!given.isBlank(), name + " needs a value");
    return switch (type) {
      case TEXT, DATA -> given;
      case CHOICE -> choice(name, given);
      case CHOICES ->
          Arrays.stream(given.split(",", -1))
              .map(each -> choice(name, each))
              .distinct()
              .collect(Collectors.joining(","));
      case INTEGER, NUMBER -> number(name, given);
      case INTEGERS ->
          items(name, given)
              .map(each -> number(name, each))
              .distinct()
              .collect(Collectors.joining(","));
      case NUMBERS ->
          items(name, given).map(each -> number(name, each)).collect(Collectors.joining(","));
    };
  }

  /** Those of a list, in which 1..3 stands for 1, 2 and 3. */
  private Stream<String> items(String name, String list) {
    return Arrays.stream(list.split(",", -1))
        .flatMap(
            item -> {
              Matcher range = RANGE.matcher(item.strip());
              if (type == Type.CHOICE || !range.matches()) {
                return Stream.of(item);
              }
              int from = Integer.parseInt(range.group(1));
              int to = Integer.parseInt(range.group(2));
              InputException.require(
                  from <= to && to - from < Limits.UNITS,
                  String.format(
                      Locale.ROOT,
                      "%s has the range %s; a range rises, and has at most %,d numbers",
                      name,
                      item.strip(),
                      Limits.UNITS));
              return IntStream.rangeClosed(from, to).mapToObj(Integer::toString);
            });
  }

  private String choice(String name, String text) {
    return choices.stream()
        .filter(text.strip()::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    name
                        + " must be one of "
                        + String.join(", ", choices)
                        + ", not \""
                        + text
                        + "\""));
  }

  private String number(String name, String text) {
    boolean whole = type == Type.INTEGER || type == Type.INTEGERS;
    InputException.require(
        Figure.isNumber(text.strip()) && (!whole || text.strip().matches("-?\\d+")),
        name + " takes " + (whole ? "a whole number" : "a number") + ", not \"" + text + "\"");
    BigDecimal number = new BigDecimal(text.strip());
    BigDecimal least = Objects.requireNonNullElse(min, LARGEST.negate());
    BigDecimal most = Objects.requireNonNullElse(max, LARGEST);
    InputException.require(
        number.compareTo(least) >= 0, name + " must be at least " + least + ", not " + text);
    InputException.require(
        number.compareTo(most) <= 0, name + " must be at most " + most + ", not " + text);
    return number.stripTrailingZeros().toPlainString();
  }
}
