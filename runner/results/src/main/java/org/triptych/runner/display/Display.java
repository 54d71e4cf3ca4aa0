package org.triptych.runner.display;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.claims.Verdict;

/**
 * A table as people see it: every cell is text.
 *
 * @param labels how many of the first columns name the rows
 * @param above lines of the header that span all columns
 * @param notes sentences below it
 */
public record Display(
    List<Heading> columns, int labels, List<String> above, List<Row> rows, List<String> notes) {
  /** {@code lines} go from the top down. Neighbours that share an upper line get it once. */
  public record Heading(List<String> lines, boolean numeric) {}

  /** {@code panel} is the title above it; else empty. */
  public record Row(String panel, List<Cell> cells) {}

  /** {@code verdict} is that of a claim on this figure. */
  public record Cell(String text, Optional<Verdict> verdict, List<Aside> below) {
    public Cell(String text) {
      this(text, Optional.empty(), List.of());
    }
  }

  /**
   * Our figure below a printed one.
   *
   * @param style how far it is off, as a class of the page
   */
  public record Aside(String text, String style, String hint) {}

  /** A heading over so many columns, from this one on. */
  record Span(String text, int from, int width) {}

  /** The header's rows, from the top down. */
  List<List<Span>> header() {
    int depth = columns.stream().mapToInt(column -> column.lines.size()).max().orElse(0);
    List<List<String>> padded =
        columns.stream()
            .map(
                column ->
                    Stream.concat(
                            Collections.nCopies(depth - column.lines.size(), "").stream(),
                            column.lines.stream())
                        .toList())
            .toList();
    List<List<Span>> header = new ArrayList<>();
    for (int level = 1; level <= depth; level++) {
      List<Span> spans = new ArrayList<>();
      for (int from = 0, to = 1; from < padded.size(); from = to++) {
        while (level < depth
            && to < padded.size()
            && padded.get(to).subList(0, level).equals(padded.get(from).subList(0, level))) {
          to++;
        }
        spans.add(new Span(padded.get(from).get(level - 1), from, to - from));
      }
      header.add(spans);
    }
    return header;
  }

  boolean startsAPanel(int row) {
    return !rows.get(row).panel.equals(row == 0 ? "" : rows.get(row - 1).panel);
  }

  /** The notes, after one that explains the signs in its cells. */
  List<String> allNotes() {
    String signs =
        rows.stream()
            .flatMap(row -> row.cells.stream())
            .flatMap(cell -> cell.verdict.stream())
            .distinct()
            .sorted()
            .map(verdict -> verdict.sign() + " " + verdict.label())
            .collect(Collectors.joining(", "));
    return Stream.concat(
            Stream.of("The verdict of the claim on a figure: " + signs + ".")
                .filter(any -> !signs.isEmpty()),
            notes.stream())
        .toList();
  }

  /** The same with these notes after its own, but for any that are empty. */
  public Display noting(String... more) {
    return new Display(
        columns,
        labels,
        above,
        rows,
        Stream.concat(notes.stream(), Stream.of(more).filter(note -> !note.isEmpty())).toList());
  }
}
