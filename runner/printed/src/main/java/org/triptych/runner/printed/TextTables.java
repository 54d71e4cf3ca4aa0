package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables of plain text: pasted from a PDF, or printed by a program. */
final class TextTables {
  private static final Pattern RULE =
      Pattern.compile("(?=.*[-=_─━═]{3})[-=_+|:─━═┼┬┴├┤┌┐└┘╞╪╡╒╤╕╘╧╛\\s]+|```.*");
  private static final Pattern BAR = Pattern.compile("(?<!\\S)[|│┃](?!\\S)");
  private static final Pattern INTERVAL_COLUMN = Pattern.compile("[^(\\[]*\\bCI\\b.*");
  private static final int MOST_LABEL_WORDS = 12;

  private final String file;
  private final List<String> caption = new ArrayList<>();
  private final List<TextWords> header = new ArrayList<>();
  private final List<TextWords> body = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private TextTables(String file) {
    this.file = file;
  }

  static boolean hasRules(String text) {
    return text.lines().anyMatch(RULE.asMatchPredicate());
  }

  /** Each is divided only once it is asked for, since a fault in another is no matter. */
  static List<FoundTable> of(String file, String text) {
    List<TextTables> tables = new ArrayList<>(List.of(new TextTables(file)));
    List<String> lines =
        Superscripts.mended(
            text.lines()
                .map(line -> BAR.matcher(line.replace('\t', ' ')).replaceAll(" "))
                .toList());
    String gap = "";
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      if (line.isBlank() || RULE.matcher(line).matches()) {
        gap += " " + line;
        continue;
      }
      TextTables table = tables.get(tables.size() - 1);
      TextWords words =
          TextWords.of(
              at + 1,
              line,
              table.header.stream()
                  .anyMatch(above -> INTERVAL_COLUMN.matcher(above.text()).matches()));
      if (table.endsBefore(words, gap, at + 1 < lines.size() ? lines.get(at + 1) : "")) {
        table = new TextTables(file);
        tables.add(table);
      }
      table.add(words);
      gap = "";
    }
    return tables.stream()
        .filter(table -> !table.body.isEmpty())
        .map(
            table ->
                new FoundTable(String.join(" ", table.caption), () -> Rows.of(table.grid(), file)))
        .toList();
  }

  private boolean endsBefore(TextWords line, String gap, String next) {
    if (body.isEmpty()
        || isNote(line)
        || header.stream().anyMatch(above -> above.text().equals(line.text()))) {
      return false;
    }
    boolean headsColumns =
        line.words().stream().noneMatch(TextWords.Word::isCell)
            && line.phrases().size() > 1
            && line.words().get(0).start() > 0;
    boolean titlesColumns =
        line.text().endsWith(":")
            && next.startsWith("   ")
            && !next.matches(".*\\d\\.\\d.*")
            && !next.isBlank();
    return Grid.CAPTION.matcher(line.text()).matches()
        || (gap.contains("===")
            && line.words().size() > 1
            && (line.cells() > 0 || line.phrases().size() > 1))
        || (!gap.isEmpty() && (headsColumns || titlesColumns))
        || (headsColumns && body.stream().allMatch(above -> above.text().contains(": ")));
  }

  private void add(TextWords line) {
    if (body.isEmpty()) {
      if (Grid.CAPTION.matcher(line.text()).matches()) {
        header.clear();
        caption.add(line.text());
      } else {
        (isRow(line) ? body : header).add(line);
      }
    } else if (isNote(line)
        || (line.text().matches("\\S+ = \\S+") && body.get(0).cells() > 1)
        || (!notes.isEmpty() && !fillsTheColumns(line))) {
      notes.add(line.text());
    } else if (header.stream().noneMatch(above -> above.text().equals(line.text()))) {
      body.add(line);
    }
  }

  /** A label may sound like a note, as "Source: wages" does. */
  private boolean isNote(TextWords line) {
    return Rows.NOTE.matcher(line.text()).matches() && !fillsTheColumns(line);
  }

  private boolean fillsTheColumns(TextWords line) {
    long figures =
        line.last(line.cells()).stream()
            .filter(word -> word.hasFigures() && !word.text().matches("[<≤].*|.*\\."))
            .count();
    return figures > 1
        ? !line.text().startsWith("Signif")
        : figures == 1
            && body.stream().limit(1).allMatch(row -> row.cells() == 1)
            && line.phrases().size() > 1
            && line.phrases().get(line.phrases().size() - 1).hasFigures();
  }

  private boolean isRow(TextWords line) {
    long last = line.last(line.cells()).stream().filter(TextWords.Word::hasFigures).count();
    return last > 0
        && line.words().size() - line.cells() <= MOST_LABEL_WORDS
        && !line.isNumbering()
        && !Rows.PANEL.matcher(line.text()).matches()
        && !isNote(line)
        && !(body.isEmpty() && last == 1 && endsAHeader(line));
  }

  /** A header may end in a number too, as "Model 1 Model 2" does. */
  private boolean endsAHeader(TextWords line) {
    List<Cell> figures =
        line.words().stream()
            .map(word -> Grid.eitherWay(word.text()))
            .filter(Cell::hasFigures)
            .toList();
    boolean whole = figures.stream().allMatch(Cell::isWhole);
    boolean standsApart =
        line.phrases().size() > 1 && line.phrases().get(line.phrases().size() - 1).hasFigures();
    boolean inPairs =
        line.words().size() == 2 * figures.size()
            && figures.stream().allMatch(cell -> cell.isBare() || cell.enclosed())
            && !line.text().contains(":");
    return !standsApart && (figures.size() > 1 ? whole || inPairs : whole && header.isEmpty());
  }

  private Grid grid() {
    String title = String.join(" ", caption);
    if (2 * body.stream().filter(line -> line.text().matches("[^:]+: .*\\S  +\\S.*:.*")).count()
        > body.size()) {
      return new Grid(
          title,
          body.stream()
              .map(
                  line ->
                      line.line(List.of(line.text().split("(?<=:) +| {2,}", -1)), Grid.Place.BODY))
              .map(
                  line ->
                      line.with(
                          IntStream.range(0, Math.max(4, line.cells().size()))
                              .mapToObj(line::cell)
                              .toList()))
              .toList());
    }
    divideLabels();
    List<TextWords> rows =
        body.stream()
            .filter(line -> isRow(line) || (line.cells() > 1 && !line.isNumbering()))
            .toList();
    List<Grid.Line> lines = new ArrayList<>();
    List<String> unsplit = new ArrayList<>();
    AlignedColumns.of(rows, header)
        .ifPresentOrElse(
            columns -> lines.addAll(columns.lines(header, body)),
            () -> lines.addAll(new CountedColumns(file, rows, header).lines(body, unsplit)));
    return new Grid(title, unwrapped(lines), notes, unsplit);
  }

  /**
   * pandas puts one space between the levels of its index, and names them on a line of their own.
   */
  private void divideLabels() {
    for (int level = 1;
        !header.isEmpty() && level < header.get(header.size() - 1).words().size();
        level++) {
      TextWords names = header.get(header.size() - 1);
      int place = names.words().get(level).start();
      if (body.size() > 1
          && body.stream()
              .allMatch(
                  line ->
                      line.hasWordAt(place)
                          && line.phrases().size() > 1
                          && line.words().get(line.words().size() - 1).start()
                              > names.words().get(names.words().size() - 1).end())) {
        header.replaceAll(line -> line.widenedAt(place));
        body.replaceAll(line -> line.widenedAt(place));
      }
    }
  }

  /**
   * Joins the lines of a label that was too long for its column: the second starts in lower case.
   */
  private static List<Grid.Line> unwrapped(List<Grid.Line> lines) {
    Predicate<Grid.Line> lower = line -> line.text(0).matches("\\p{Ll}.*");
    if (2 * lines.stream().filter(Grid.Line::hasFigures).filter(lower).count()
        > lines.stream().filter(line -> line.hasFigures() && !line.text(0).isEmpty()).count()) {
      return lines;
    }
    List<Grid.Line> joined = new ArrayList<>();
    for (Grid.Line line : lines) {
      Grid.Line above = joined.isEmpty() ? line : joined.get(joined.size() - 1);
      if (joined.isEmpty()
          || !lower.test(line)
          || !above.text(0).matches("\\p{Lu}.*")
          || Rows.PANEL.matcher(above.text(0)).matches()
          || above.place() == Grid.Place.HEADER
          || (above.filled().size() == 1) == (line.filled().size() == 1)) {
        joined.add(line);
        continue;
      }
      Grid.Line figures = line.filled().size() == 1 ? above : line;
      joined.set(
          joined.size() - 1,
          figures.with(
              Stream.concat(
                      Stream.of(above.text(0) + " " + line.text(0)),
                      figures.cells().stream().skip(1))
                  .toList()));
    }
    return joined;
  }
}
