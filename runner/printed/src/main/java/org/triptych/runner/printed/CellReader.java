package org.triptych.runner.printed;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.triptych.formats.Figure;

/** Takes a cell apart into its value, error, interval and stars. */
public record CellReader(boolean decimalComma) {
  static final String UNITS = "%|pp|[×x]|[nμm]?s|sec|min|h|[KMGT]i?B|[kKMBG]";
  private static final int MOST_CHARACTERS = 200;
  private static final Pattern POWER =
      Pattern.compile("(?<=[\\d.]) ?[×x·⋅*] ?10(?:\\^([+-]?\\d+)| ?(-\\d+)|(\\d+))");
  private static final Pattern POWER_ALONE = Pattern.compile("(?<![\\d.,])10\\^([+-]?\\d+)");
  private static final Pattern MARKS =
      Pattern.compile(
          "\\*+|[†‡§¶↑↓▲▼$€£¥]|\\^(?:[a-z][a-z,]*|\\+(?!\\d))|(?<=\\.\\d{1,9})\\^\\d(?![\\d.])|^[×x](?=\\d)|\\("
              + " ?df ?=[^)]*\\)|(?<=\\d)(?:[a-d+]| \\.| ?n\\.?s\\.?)(?=$| ?[(\\[])|^(?:[pPnN]"
              + " ?=?(?= ?[<>≤\\d.])|[~≈])|(?:9\\d% ?)?CI[:,]?");
  private static final Pattern RAISED_POINT = Pattern.compile("(?<=\\d)·(?=\\d)(?!10\\^)");
  private static final Pattern NOT_SIGNIFICANT = Pattern.compile("n\\.s\\.?|N\\.?S\\.?|ns");
  private static final Pattern IN_WORDS =
      Pattern.compile("([^\\p{L}]*\\d[*)\\]]*)(?: (\\p{L}[\\p{L}/ ]{0,20})| ?(\\p{IsHan}{1,4}))");
  private static final Map<String, Integer> MULTIPLES =
      Map.of("thousand", 3, "million", 6, "billion", 9);
  private static final Pattern STARS = Pattern.compile("\\*+");
  private static final Pattern GROUP = Pattern.compile("[(\\[]([^()\\[\\]]*)[)\\]]");
  private static final Pattern NUMBER =
      Pattern.compile(
          "([<>]=?|[≤≥])? ?([+-]?) ?([\\d.,]*\\d\\.?|\\d{1,3}(?:"
              + " \\d{3})+(?:[.,]\\d+)?)([eE][+-]?\\d{1,3})? ?("
              + UNITS
              + ")?");
  private static final Pattern BETWEEN = Pattern.compile("; ?|, ?| to |(?<=[\\d%]) ?- ?| ");
  private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
  private static final Pattern DATE =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*|\\d\\d?:\\d\\d:\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4}");

  /** Brackets may hold a remark, as in 0.003 (LR), or a sign that there is no error. */
  private static final Pattern NO_FIGURE_INSIDE = Pattern.compile("\\p{L}[\\p{L}. ]*|\\.|-*");

  private static final Pattern NOTHING =
      Pattern.compile("(?i)[(\\[]? ?(\\.|-*|n\\.?a\\.?|nan|omitted|dropped) ?[)\\]]?");

  private record Quantity(Figure figure, String unit) {}

  /** The value of a cell with a decimal point, if it has one and that is beyond doubt. */
  public static Optional<Figure> value(String text) {
    return Optional.of(Cell.read(text))
        .filter(cell -> !cell.isDoubtful(text))
        .flatMap(cell -> cell.get(Part.VALUE));
  }

  /** Once a cell is known to be no label or heading, any word after its figure is a unit. */
  Cell readInBody(String text) {
    Cell cell = read(text);
    Matcher words = IN_WORDS.matcher(text);
    if (cell.hasFigures() || !words.matches() || !read(words.group(1)).hasFigures()) {
      return cell;
    }
    Cell bare = read(words.group(1));
    String unit = Objects.requireNonNullElse(words.group(2), words.group(3));
    return MULTIPLES.containsKey(unit)
        ? bare.scaled(MULTIPLES.get(unit))
        : new Cell(bare.kind(), bare.figures(), bare.stars(), " " + unit, bare.enclosed());
  }

  Cell read(String text) {
    Optional<Figure> simple = decimalComma ? Optional.empty() : Figure.parse(text);
    if (simple.isPresent()) {
      return simple.get().isAbsent()
          ? Cell.EMPTY
          : new Cell(Cell.Kind.FIGURES, Map.of(Part.VALUE, simple.get()), 0, "", false);
    }
    String plain =
        RAISED_POINT
            .matcher(Typography.plain(text))
            .replaceAll(".")
            .replace('{', '[')
            .replace('}', ']');
    if (NOT_SIGNIFICANT.matcher(plain).matches()) {
      return read(">5e-2");
    }
    if (NOTHING.matcher(plain).matches()
        || Figure.parse(plain).filter(Figure::isAbsent).isPresent()) {
      return Cell.EMPTY;
    }
    long digits = plain.chars().filter(Character::isDigit).count();
    if (digits == 0 || plain.length() > MOST_CHARACTERS || DATE.matcher(plain).matches()) {
      return Cell.of(Cell.Kind.TEXT);
    }
    return figures(plain)
        .orElse(
            Cell.of(
                digits > plain.chars().filter(Character::isLetter).count()
                    ? Cell.Kind.UNREADABLE
                    : Cell.Kind.TEXT));
  }

  private Optional<Cell> figures(String plain) {
    String powers =
        POWER_ALONE.matcher(POWER.matcher(plain).replaceAll("e$1$2$3")).replaceAll("1e$1");
    String bare = MARKS.matcher(powers).replaceAll("").strip();
    Matcher groups = GROUP.matcher(bare);
    String head = groups.find() ? bare.substring(0, groups.start()).strip() : bare;
    Map<Part, Quantity> parts = new EnumMap<>(Part.class);
    boolean whole =
        GROUP.matcher(bare.substring(head.length())).replaceAll("").isBlank()
            && (head.isEmpty() || readHead(head, parts));
    for (MatchResult group : groups.reset().results().toList()) {
      whole &= readGroup(group.group(1).replaceFirst("^ ?±", "").strip(), parts);
    }
    if (!whole || parts.isEmpty()) {
      return Optional.empty();
    }
    if (parts.containsKey(Part.ERROR) && !parts.containsKey(Part.VALUE)) {
      parts.put(Part.VALUE, requireNonNull(parts.remove(Part.ERROR)));
    }
    Map<Part, Figure> figures = new EnumMap<>(Part.class);
    parts.forEach((part, number) -> figures.put(part, number.figure));
    // The 12% of "45 (12%)" is no unit of the 45.
    String unit =
        parts.entrySet().stream()
            .filter(part -> part.getKey() != Part.ERROR || head.contains("±"))
            .map(part -> part.getValue().unit)
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("");
    return Optional.of(
        new Cell(
            Cell.Kind.FIGURES,
            figures,
            STARS.matcher(powers).results().mapToInt(run -> run.group().length()).sum(),
            unit,
            head.isEmpty() || head.startsWith("±")));
  }

  private boolean readHead(String head, Map<Part, Quantity> parts) {
    int sign = head.indexOf('±');
    if (sign >= 0) {
      return (sign == 0 || put(Part.VALUE, head.substring(0, sign), parts))
          && put(Part.ERROR, head.substring(sign + 1), parts);
    }
    // Without brackets, a bare space or comma between two numbers is no interval.
    return put(Part.VALUE, head, parts)
        || (head.matches(".*([,;] | to |[\\d%]-|\\d - ).*") && readInterval(head, parts));
  }

  private boolean readGroup(String group, Map<Part, Quantity> parts) {
    return NO_FIGURE_INSIDE.matcher(group).matches()
        || (number(group).isPresent() ? put(Part.ERROR, group, parts) : readInterval(group, parts));
  }

  private boolean readInterval(String text, Map<Part, Quantity> parts) {
    return BETWEEN
        .matcher(text)
        .results()
        .filter(
            gap ->
                number(text.substring(0, gap.start())).isPresent()
                    && number(text.substring(gap.end())).isPresent())
        .findFirst()
        .filter(
            gap ->
                put(Part.LOW, text.substring(0, gap.start()), parts)
                    && put(Part.HIGH, text.substring(gap.end()), parts))
        .isPresent();
  }

  private boolean put(Part part, String text, Map<Part, Quantity> parts) {
    return number(text).filter(number -> parts.putIfAbsent(part, number) == null).isPresent();
  }

  private Optional<Quantity> number(String text) {
    Matcher number = NUMBER.matcher(text.strip());
    if (!number.matches()) {
      return Optional.empty();
    }
    String written = number.group(3).replace(" ", "");
    String digits =
        decimalComma ? written.replace('.', '_').replace(',', '.').replace('_', ',') : written;
    String unit = Objects.toString(number.group(5), "");
    int power =
        switch (unit) {
          case "k", "K" -> 3;
          case "M" -> 6;
          case "B", "G" -> 9;
          default -> 0;
        };
    return Figure.parse(
            Objects.toString(number.group(1), "")
                + number.group(2)
                + (THOUSANDS.matcher(digits).matches() ? digits.replace(",", "") : digits)
                + Objects.toString(number.group(4), ""))
        .map(
            figure ->
                new Quantity(
                    new Figure(figure.kind(), figure.value().scaleByPowerOfTen(power)),
                    power > 0 ? "" : unit.replace('x', '×')));
  }
}
