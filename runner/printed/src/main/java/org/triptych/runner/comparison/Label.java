package org.triptych.runner.comparison;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.Spelling;
import org.triptych.runner.printed.Typography;

/** The spellings in which two labels count as one. */
final class Label {
  private static final Pattern FOOTNOTE = Pattern.compile("\\^[a-z](,[a-z])*\\b|[*†‡§¶↑↓]");
  private static final Pattern MARKUP =
      Pattern.compile("</?[a-z]+( [^<>=]+=[^<>]*)?/?>|\\\\((text|math)[a-z]+|emph)");
  private static final Pattern MODEL =
      Pattern.compile("(?:(?:model|m|col|column|spec)[ _.]?)?[(\\[]?(\\d\\d?)[)\\]]?");

  /**
   * What is left of a label: its letters and digits, and the signs that change what a number or a
   * name means.
   */
  private static final Pattern TELLING =
      Pattern.compile(
          "[\\p{L}\\p{M}]+|\\d+(?:\\.\\d+)?|(?<![\\p{L}\\d])\\.\\d+|[<>≤≥]=?|\\+|(?<=^|[=(]"
              + " ?)-|(?<=\\d) ?- ?(?=\\d)");

  private static final Pattern PANEL = Pattern.compile("(?i)panel ([a-z\\d]+)\\b[ :.)–—-]*(.*)");
  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)(.*[^\\s,])(?:[ ,]*[(\\[](?:in )?(%|pp|9\\d ?% ?ci|s[de]|iqr|n ?="
              + " ?[\\d,]+|[nµμm]?s|sec|min|h|[kmgt]i?b|ours|[↑↓]|[^()\\[\\]]*\\b(?:19|20)\\d\\d[a-z]?)[)\\]]|"
              + " ?(\\[\\d+(?:, ?\\d+)*]|\\^\\d+))");
  private static final Pattern UNIT = Pattern.compile(".*[(\\[]([nμm]?s|min|h|[KMGT]i?B)[)\\]]");
  private static final Pattern TICK = Pattern.compile("(?i)[✓✔√]|true");
  private static final Pattern CROSS = Pattern.compile("(?i)|[✗✘×–—-]|false");

  private Label() {}

  static String folded(String label) {
    return Typography.plain(label).toLowerCase(Locale.ROOT);
  }

  /**
   * Without case, markup, footnote marks, spaces and punctuation, and with numbers in one spelling.
   */
  static String loose(String label) {
    String bare =
        FOOTNOTE
            .matcher(MARKUP.matcher(folded(label)).replaceAll(""))
            .replaceAll("")
            .replace("≤", "<=")
            .replace("≥", ">=")
            .replaceAll(" x ", " ")
            .strip();
    Matcher model = MODEL.matcher(bare);
    if (model.matches() || Figure.isNumber(bare)) {
      return Figure.canonical(model.matches() ? model.group(1) : bare);
    }
    return TELLING
        .matcher(bare)
        .results()
        .map(word -> word.group().strip())
        .map(word -> word.contains(".") ? Figure.canonical(word) : word)
        .collect(Collectors.joining());
  }

  /**
   * The loose spellings of its parts, of which the other table may lack one: a panel's letter or a
   * row's number, a unit, a citation.
   */
  static List<String> pieces(String label) {
    Matcher panel = PANEL.matcher(label.replaceFirst("^(\\d\\d?)\\. (?=\\p{L})", "Panel $1 "));
    Matcher aside = ASIDE.matcher(Typography.plain(label));
    // A raised 2 or 3 is a power, where other numbers are footnotes.
    boolean hasAside = aside.matches() && !Objects.toString(aside.group(3), "").matches("\\^[23]");
    Stream<String> pieces =
        panel.matches()
            ? Stream.of(panel.group(1), panel.group(2))
            : hasAside
                ? Stream.of(aside.group(1), aside.group(2), aside.group(3))
                : Stream.of(label);
    return pieces
        .filter(Objects::nonNull)
        .map(Label::loose)
        .filter(piece -> !piece.isEmpty())
        .toList();
  }

  /** A column of check marks labels its rows by its own heading. */
  static UnaryOperator<String> inColumn(String heading, Collection<String> cells) {
    boolean ticks =
        !heading.isEmpty()
            && cells.stream().anyMatch(TICK.asMatchPredicate())
            && cells.stream().allMatch(TICK.asMatchPredicate().or(CROSS.asMatchPredicate()));
    return cell -> !ticks ? cell : TICK.matcher(cell).matches() ? heading : "no " + heading;
  }

  /**
   * From 0 to 2. A short form, as educ is of Education, is nearer than another word of its length.
   */
  static double distance(String one, String other) {
    if (Stream.of(one, other).allMatch(label -> loose(label).matches("intercept|cons(t|tant)?"))) {
      return 0;
    }
    String shorter = loose(one.length() < other.length() ? one : other);
    String longer = loose(one.length() < other.length() ? other : one);
    return (double) Spelling.distanceWithin(shorter, longer) / Math.max(1, shorter.length())
        + (double) Spelling.distanceWithin(longer, shorter) / Math.max(1, longer.length());
  }

  /** The unit in its brackets, as in Time (ms); else empty. */
  static String unit(String label) {
    return Optional.of(UNIT.matcher(Typography.plain(label)))
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .orElse("");
  }
}
