package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.formats.InputException;

/**
 * The columns of text that has lost its layout, as when pasted from a PDF: a label, then one word
 * for each.
 */
final class CountedColumns {
  private static final Pattern GOES_WITH_THE_NEXT =
      Pattern.compile("(?i).*\\p{L}\\.|9\\d%|[tpzFχ]|#|std|top|log|mean of");
  private static final Pattern STARTS_A_HEADING =
      Pattern.compile("[\\p{Lu}\\p{Lo}#%].*|\\p{Ll}\\p{Lu}.*|[tpzn](-\\w+)?|9\\d%|\\(\\d+\\)");

  private static final Pattern OF_LABELS =
      Pattern.compile("(?i)(model|method|system|variable|data ?set|name|term|task|group|item)s?");
  private final String file;
  private final Set<TextWords> rows;
  private final List<TextWords> header;
  private final int count;

  CountedColumns(String file, List<TextWords> rows, List<TextWords> header) {
    this.file = file;
    this.rows = Set.copyOf(rows);
    this.header = header;
    List<Integer> labelled =
        rows.stream()
            .filter(row -> row.cells() < row.words().size())
            .map(TextWords::cells)
            .toList();
    count =
        header.stream()
            .filter(TextWords::isNumbering)
            .map(TextWords::cells)
            .findFirst()
            .orElseGet(
                () ->
                    labelled.isEmpty()
                        ? Math.max(1, rows.stream().mapToInt(TextWords::cells).max().orElse(0) - 1)
                        : usual(labelled, rows));
  }

  /** The most that rows have, unless only a number at the end of a label makes it so many. */
  private int usual(List<Integer> counts, List<TextWords> all) {
    int most = Collections.max(counts);
    boolean endsLabels =
        all.stream()
            .filter(row -> row.cells() == most && row.words().size() > most)
            .allMatch(row -> mayEndALabel(row.last(most).get(0)));
    boolean fewerFit =
        counts.contains(most - 1)
            && header.stream().noneMatch(line -> byCapitals(line).size() == most + 1);
    boolean isHeaded =
        header.stream()
            .anyMatch(
                line ->
                    byCapitals(line).size() >= most + 1
                        || (line.words().size() == most
                            && counts.stream().allMatch(each -> each == most)));
    boolean namesTheLabels =
        header.stream()
            .anyMatch(
                line ->
                    byCapitals(line).size() == most
                        && OF_LABELS.matcher(line.words().get(0).text()).matches());
    return most > 1
            && endsLabels
            && (fewerFit
                || namesTheLabels
                || (!isHeaded
                    && header.stream().anyMatch(line -> byCapitals(line).size() == most - 1)))
        ? most - 1
        : most;
  }

  private static boolean mayEndALabel(TextWords.Word word) {
    return word.text().matches("\\d{1,4}([-–]\\d{1,4}|[+%])?|\\(\\d{4}\\)|\\[\\d+]|[<>≤≥] ?\\d+")
        || !word.hasFigures();
  }

  /** Header lines that cannot be divided are added to {@code unsplit}. */
  List<Grid.Line> lines(List<TextWords> body, List<String> unsplit) {
    List<Grid.Line> lines = new ArrayList<>();
    Optional<TextWords> main =
        lastThatFits(CountedColumns::byCapitals).or(() -> lastThatFits(CountedColumns::bySpaces));
    List<String> headings = main.map(line -> fitted(line, count).orElseThrow()).orElse(List.of());
    List<Integer> groups = Headings.groups(headings.stream().skip(1).toList());
    int spanning = groups.isEmpty() ? 1 : groups.get(groups.size() - 1) + 1;
    for (int at = 0; at < header.size(); at++) {
      TextWords line = header.get(at);
      Optional<List<String>> above =
          spanning > 1 && at + 1 == header.indexOf(main.orElseThrow())
              ? fitted(line, spanning)
              : Optional.empty();
      if (line.isNumbering()) {
        lines.add(row(line));
      } else if (main.equals(Optional.of(line))) {
        lines.add(line.line(headings, Grid.Place.HEADER));
      } else if (above.isPresent()) {
        lines.add(line.line(above.get(), Grid.Place.HEADER));
      } else if (line.words().size() >= count
          && !Rows.PANEL.matcher(line.text()).matches()
          && main.filter(found -> found.number() > line.number()).isEmpty()) {
        unsplit.add(line.text());
      } else {
        lines.add(line.whole());
      }
    }
    body.forEach(
        line -> lines.add(rows.contains(line) || seemsARow(line) ? row(line) : line.whole()));
    return lines;
  }

  /** Such a line must not pass for a title or a note. */
  private boolean seemsARow(TextWords line) {
    return line.words().size() <= 3 * count + 3
        && line.words().stream()
                .filter(word -> word.hasFigures() && word.text().contains("."))
                .count()
            >= count;
  }

  private Optional<TextWords> lastThatFits(Function<TextWords, List<String>> split) {
    return header.stream()
        .filter(
            line ->
                !line.isNumbering()
                    && !Rows.PANEL.matcher(line.text()).matches()
                    && fits(split.apply(line), count))
        .reduce((upper, lower) -> lower);
  }

  private static boolean fits(List<String> headings, int columns) {
    return headings.size() == columns || headings.size() == columns + 1;
  }

  /** The heading of the labels, if only an empty one, and one for each of so many columns. */
  private static Optional<List<String>> fitted(TextWords line, int columns) {
    return Stream.of(byCapitals(line), bySpaces(line))
        .filter(headings -> fits(headings, columns))
        .findFirst()
        .map(
            headings ->
                headings.size() == columns
                    ? Stream.concat(Stream.of(""), headings.stream()).toList()
                    : headings);
  }

  private static List<String> bySpaces(TextWords line) {
    return line.words().stream().map(TextWords.Word::text).toList();
  }

  /** By wide gaps if it has any, and else at each word that starts as a heading does. */
  private static List<String> byCapitals(TextWords line) {
    if (line.phrases().size() > 1) {
      return line.phrases().stream().map(TextWords.Word::text).toList();
    }
    List<String> headings = new ArrayList<>();
    String before = "";
    for (String word : bySpaces(line)) {
      int last = headings.size() - 1;
      boolean goesOn =
          last >= 0
              && (!STARTS_A_HEADING.matcher(word).matches()
                  || headings.get(last).matches(".*\\([^)]*")
                  || (GOES_WITH_THE_NEXT.matcher(before).matches()
                      && (before.length() > 1
                          ? !before.matches(
                                  "(?i)(acc|prec|rec|avg|coef|err|dev|obs|est)\\.|log|std")
                              || word.equals("Error")
                          : word.matches("\\p{Ll}+"))));
      if (goesOn) {
        headings.set(last, headings.get(last) + " " + word);
      } else {
        headings.add(word);
      }
      before = word;
    }
    return headings;
  }

  private Grid.Line row(TextWords line) {
    int cells = line.cells();
    boolean labelIsNumber = cells == line.words().size() && cells == count + 1;
    if (cells < count
        || !(labelIsNumber
            || line.last(cells).subList(0, cells - count).stream()
                .allMatch(CountedColumns::mayEndALabel))) {
      throw InputException.at(
          file,
          line.number(),
          "\""
              + line.text()
              + "\" has "
              + cells
              + (cells == 1 ? " cell" : " cells")
              + " for "
              + count
              + " columns, and nothing shows which they belong to; write - for each empty cell, or"
              + " divide the cells with tabs");
    }
    return line.line(
        Stream.concat(
                Stream.of(line.before(count)), line.last(count).stream().map(TextWords.Word::text))
            .toList(),
        Grid.Place.UNKNOWN);
  }
}
