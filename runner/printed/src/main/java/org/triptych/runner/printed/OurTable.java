package org.triptych.runner.printed;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultReader;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;

/** Reads a table that our code wrote, whether as plain rows or set for people to read. */
public record OurTable(TableFile file, Collection<String> wanted, Collection<String> keys) {
  private static final int LOOKED_AT = 1000;

  /**
   * As plain rows, unless the file evidently has none. Of several tables, it takes the only one
   * that {@code fits}.
   */
  public ResultTable read(Predicate<ResultTable> fits) {
    return file.isPrinted() ? printed(fits) : ResultReader.read(file.source(), wanted, keys);
  }

  /**
   * The same for a table that is held against a printed one, and so may be laid out as one in any
   * file.
   */
  public ResultTable readToCompare(Predicate<ResultTable> fits) {
    if (file.isPrinted()
        || Stream.of(".csv", ".tsv", ".jsonl", ".ndjson").noneMatch(file.source()::hasExtension)) {
      return printed(fits);
    }
    try {
      ResultTable plain = ResultReader.read(file.source(), wanted, keys);
      return isPlain(plain) ? plain : printed(fits);
    } catch (InputException notPlain) {
      // Spanning headers and panels make rows uneven. Without them, an uneven row is a fault.
      return Optional.of(file.read(wanted, table -> fits.test(flat(table))))
          .filter(OurTable::isLaidOut)
          .map(this::flat)
          .orElseThrow(() -> notPlain);
    }
  }

  private static boolean isLaidOut(PrintedTable table) {
    return !table.notes().isEmpty()
        || !table.caption().isEmpty()
        || table.figureColumns().anyMatch(column -> table.columns().get(column).size() != 1)
        || Set.copyOf(table.columns()).size() < table.columns().size()
        || table.rows().stream()
            .anyMatch(
                row ->
                    !row.panel().isEmpty()
                        || table
                            .figureColumns()
                            .anyMatch(column -> table.cell(row, column).figures().size() > 1));
  }

  /**
   * Whether each row stands for itself: no second header, no panel, no errors below, no label left
   * out.
   */
  private static boolean isPlain(ResultTable table) {
    List<ResultRow> rows = table.records().stream().limit(LOOKED_AT).toList();
    return !rows.isEmpty()
        && rows.stream()
            .map(row -> new Grid.Line(row.line(), row.texts(table.columns()), Grid.Place.BODY))
            .allMatch(
                line ->
                    !line.text(0).isEmpty()
                        && !Rows.PANEL.matcher(line.text(0)).matches()
                        && (line.cells().size() == 1
                            || line.hasFigures()
                            || line.data().stream()
                                .allMatch(cell -> cell.kind() == Cell.Kind.ABSENT))
                        && line.filled().stream()
                            .noneMatch(
                                text ->
                                    Grid.eitherWay(text).enclosed()
                                        || text.matches(".*\\d,\\d.*")));
  }

  private ResultTable printed(Predicate<ResultTable> fits) {
    return flat(file.read(wanted, table -> fits.test(flat(table))));
  }

  private ResultTable flat(PrintedTable table) {
    InputException.require(
        table.unsplit().isEmpty()
            || table.figureColumns().noneMatch(column -> table.columns().get(column).isEmpty()),
        file.source().name()
            + ": nothing shows which words of \""
            + String.join(" ", table.unsplit())
            + "\" head each column; put two spaces between the headings");
    return table.toResultTable(file.source().name()).spelledAs(wanted);
  }
}
