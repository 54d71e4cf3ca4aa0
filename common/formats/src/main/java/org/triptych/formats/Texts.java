package org.triptych.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads files that hold one text a line, or else are a table with a column of texts. */
public final class Texts {
  private Texts() {}

  /** The texts that are not empty. */
  public static List<String> read(Source source, Field text) {
    try (TableReader table = new TableReader(source)) {
      Optional<Columns> columns = columns(table, List.of(text));
      if (columns.isEmpty()) {
        return Lines.all(source);
      }
      columns.get().confirm();
      int column = columns.get().of(0);
      List<String> texts = new ArrayList<>();
      table.forEach(row -> texts.add(row.cell(column)));
      texts.removeIf(String::isEmpty);
      return texts;
    }
  }

  /**
   * The columns, or nothing for plain lines. A file with any name is a table if the user names
   * columns, or its first line has the usual name of the text, which is the first field.
   */
  public static Optional<Columns> columns(TableReader table, List<Field> fields) {
    table.keepSpaces();
    if (!table.isTable()
        && table.source().columns().isEmpty()
        && table
            .headerBelow((row, above) -> isHeader(row, above, fields, table.source()))
            .isEmpty()) {
      return Optional.empty();
    }
    Columns columns = new Columns(table, fields, Columns.FirstRow.EITHER);
    if (columns.free().size() == 1
        && !columns.all(columns.free().get(0), cell -> cell.matches("\\d*"))) {
      columns.assume(0, columns.free().get(0));
    }
    return Optional.of(columns);
  }

  /** Stricter than in a file known to be a table, since a sentence may hold a name too. */
  private static boolean isHeader(Header row, List<Row> above, List<Field> fields, Source source) {
    if (!row.has(fields.get(0).usualNames())) {
      return false;
    }
    return fields.stream().filter(field -> row.has(field.usualNames())).count() > 1
        || (above.isEmpty()
            && (row.row().size() > 1 || !source.hasExtension(".txt"))
            && row.keys().stream()
                .skip(row.row().cell(0).isEmpty() ? 1 : 0)
                .allMatch(name -> name.matches("[a-z][a-z\\d]{0,23}|\\p{L}{1,4}")));
  }
}
