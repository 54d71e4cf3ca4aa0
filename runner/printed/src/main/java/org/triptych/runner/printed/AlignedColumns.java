package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The columns of text whose cells stand one below another. */
final class AlignedColumns {
  private final List<TextWords.Word> columns;
  private final Set<TextWords> rows;

  private AlignedColumns(List<TextWords.Word> columns, List<TextWords> rows) {
    this.columns = columns;
    this.rows = Set.copyOf(rows);
  }

  /** Nothing unless spaces were added to line the cells up, and they do line up. */
  static Optional<AlignedColumns> of(List<TextWords> rows, List<TextWords> header) {
    if (rows.stream().allMatch(row -> row.phrases().size() == 1)
        && rows.stream().map(row -> row.words().get(0).start()).distinct().count() == 1
        && header.stream().allMatch(line -> line.phrases().size() == 1)) {
      return Optional.empty();
    }
    List<TextWords.Word> columns = new ArrayList<>();
    for (TextWords.Word word :
        rows.stream()
            .flatMap(row -> cells(row).stream())
            .sorted(Comparator.comparingInt(TextWords.Word::start))
            .toList()) {
      TextWords.Word last = columns.isEmpty() ? word : columns.get(columns.size() - 1);
      if (columns.isEmpty() || word.start() >= last.end()) {
        columns.add(word);
      } else {
        columns.set(
            columns.size() - 1,
            new TextWords.Word("", last.start(), Math.max(last.end(), word.end())));
      }
    }
    AlignedColumns aligned = new AlignedColumns(columns, rows);
    aligned.joinNumbersToLabels(header);
    int most = rows.stream().mapToInt(row -> cells(row).size()).max().orElse(0);
    // Cells that merely fail to meet would make a column each.
    boolean dense =
        columns.size() <= most
            || (columns.size()
                    <= header.stream().mapToInt(line -> line.phrases().size() + 1).max().orElse(0)
                && rows.stream().map(row -> cells(row).size()).distinct().count() > 1);
    return Optional.of(aligned)
        .filter(
            any ->
                dense
                    && rows.stream().allMatch(aligned::fits)
                    && (header.isEmpty() || aligned.headsOneEach(header.get(header.size() - 1))));
  }

  /** Its figures one by one, and its other words in phrases. */
  private static List<TextWords.Word> cells(TextWords row) {
    List<TextWords.Word> cells = new ArrayList<>();
    int label = row.words().size() - row.cells();
    for (int at = 0; at < row.words().size(); at++) {
      TextWords.Word word = row.words().get(at);
      boolean close = at > 0 && word.start() - row.words().get(at - 1).end() == 1;
      boolean endsAPhrase =
          at == label
              && at + 1 < row.words().size()
              && row.words().get(at + 1).start() - word.end() > 1
              && !word.hasFigures();
      if (close && (at < label || endsAPhrase)) {
        cells.set(cells.size() - 1, cells.get(cells.size() - 1).to(word));
      } else {
        cells.add(word);
      }
    }
    return cells;
  }

  /** The 1 of "Model 1" has no heading above it. */
  private void joinNumbersToLabels(List<TextWords> header) {
    if (columns.size() > 2
        && !header.isEmpty()
        && header.stream()
            .flatMap(line -> line.words().stream())
            .noneMatch(word -> word.start() > columns.get(0).end() - 1 && columnOf(word) == 1)
        && rows.stream()
            .allMatch(
                row ->
                    cells(row).stream()
                        .filter(word -> columnOf(word) == 1)
                        .allMatch(
                            word ->
                                word.start() < row.phrases().get(0).end()
                                    && word.start() > row.phrases().get(0).start()))) {
      columns.set(0, columns.get(0).to(columns.remove(1)));
    }
  }

  private boolean headsOneEach(TextWords line) {
    return line.phrases().stream().map(this::columnOf).distinct().count() == line.phrases().size();
  }

  /** Whether each of its cells has a column of its own, and the first column only its label. */
  private boolean fits(TextWords row) {
    List<Integer> places =
        cells(row).stream().map(this::columnOf).filter(column -> column > 0).toList();
    boolean oneLabel =
        cells(row).stream()
            .filter(word -> columnOf(word) == 0)
            .skip(1)
            .allMatch(
                word ->
                    word.start() < row.phrases().get(0).end()
                        && Grid.eitherWay(word.text()).get(Part.ERROR).isEmpty()
                        && row.phrases().size() > 1);
    return places.isEmpty()
        ? columns.size() == 1 && row.words().size() == 1
        : oneLabel && Set.copyOf(places).size() == places.size();
  }

  /** The one that it covers most; else the nearest. */
  private int columnOf(TextWords.Word word) {
    return IntStream.range(0, columns.size())
        .boxed()
        .max(
            Comparator.comparingInt(
                column -> word.overlap(columns.get(column).start(), columns.get(column).end())))
        .orElseThrow();
  }

  List<Grid.Line> lines(List<TextWords> header, List<TextWords> body) {
    List<Grid.Line> lines = new ArrayList<>();
    for (TextWords line : header) {
      lines.add(
          isTitle(line)
              ? line.whole()
              : headings(line, header.get(header.size() - 1).equals(line)));
    }
    for (TextWords line : body) {
      lines.add(
          rows.contains(line)
              ? placed(line, cells(line))
              : line.phrases().size() == 1 ? line.whole() : placed(line, line.phrases()));
    }
    return lines;
  }

  private boolean isTitle(TextWords line) {
    return Rows.PANEL.matcher(line.text()).matches()
        || (columns.size() > 1
            && line.phrases().size() == 1
            && line.words().get(0).start() < columns.get(0).end()
            && !headsEach(line));
  }

  private boolean headsEach(TextWords line) {
    return columns.stream()
        .allMatch(
            column ->
                line.words().stream()
                    .anyMatch(
                        word -> word.end() == column.end() || word.start() == column.start()));
  }

  /** A phrase over several columns spans them, unless its words head one each. */
  private Grid.Line headings(TextWords line, boolean lowest) {
    List<TextWords.Word> headings = new ArrayList<>();
    for (TextWords.Word phrase : line.phrases()) {
      List<TextWords.Word> words =
          line.words().stream()
              .filter(word -> word.overlap(phrase.start(), phrase.end()) > 0)
              .toList();
      long under =
          columns.stream()
              .filter(column -> phrase.overlap(column.start(), column.end()) > 0)
              .count();
      if (under < 2
          || phrase.text().endsWith(":")
          || !(lowest
              || line.isNumbering()
              || headsEach(line)
              || (words.size() == under && line.phrases().size() == 1))) {
        headings.add(phrase);
        continue;
      }
      TextWords.Word open = null;
      for (TextWords.Word word : words) {
        open = open == null ? word : open.to(word);
        if (columns.stream().anyMatch(column -> word.overlap(column.start(), column.end()) > 0)
            || word.end() == phrase.end()) {
          headings.add(open);
          open = null;
        }
      }
    }
    return placed(line, headings);
  }

  private Grid.Line placed(TextWords line, List<TextWords.Word> words) {
    List<String> cells = new ArrayList<>(Collections.nCopies(columns.size(), ""));
    words.forEach(word -> cells.set(columnOf(word), cells.get(columnOf(word)) + " " + word.text()));
    return line.line(cells, Grid.Place.UNKNOWN);
  }
}
