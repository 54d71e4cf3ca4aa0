package org.triptych.runner.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultTable;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** Tells which of our columns label the rows, which number the samples, and which hold figures. */
final class OurColumns {
  private static final Pattern REPEAT =
      Pattern.compile(
          "(random)?(seed|state)(?<!^state)|(run|fold|rep|repeat|repetition|replicate|replication|trial)(id|no|index)?");
  private static final int LOOKED_AT = 1000;
  final List<String> keys = new ArrayList<>();
  final List<String> repeats = new ArrayList<>();
  final List<String> figures = new ArrayList<>();
  private final ResultTable table;
  private final PaperCells paper;

  OurColumns(ResultTable table, PaperCells paper, Pairing pairing, Renames renames) {
    this.table = table;
    this.paper = paper;
    Stream.concat(pairing.keys().stream(), pairing.repeats().stream())
        .forEach(table::requireColumn);
    for (String column : table.columns()) {
      String name = renames.label(column);
      if (pairing
          .repeats()
          .map(column::equals)
          .orElseGet(() -> !pairing.keys().contains(column) && numbersSamples(column, name))) {
        repeats.add(column);
      } else if (pairing.where().containsKey(column)
          ? values(column).map(renames::label).anyMatch(paper::mentions)
          : pairing.keys().contains(column) || labelsRows(column, name, renames)) {
        keys.add(column);
      } else if (!pairing.where().containsKey(column)
          && values(column).map(Cell::inBody).anyMatch(cell -> cell.kind() != Cell.Kind.TEXT)) {
        figures.add(column);
      }
    }
  }

  private Stream<String> values(String column) {
    return table.records().stream().map(row -> row.text(column)).distinct().limit(LOOKED_AT);
  }

  /** A paper may also print each fold on a row of its own. */
  private boolean numbersSamples(String column, String name) {
    return REPEAT.matcher(Label.loose(name)).matches()
        && !paper.labelsRowsBy(name)
        && !paper.mentions(name)
        && values(column)
            .noneMatch(
                value -> paper.mentions(Figure.isNumber(value) ? name + " " + value : value));
  }

  private boolean labelsRows(String column, String name, Renames renames) {
    List<Cell> cells = values(column).map(Cell::read).toList();
    boolean leads = figures.isEmpty();
    boolean isText = cells.stream().anyMatch(cell -> cell.kind() == Cell.Kind.TEXT);
    boolean namedInThePaper =
        values(column)
            .map(renames::label)
            .anyMatch(value -> paper.mentions(value) || paper.mentions(name + " " + value));
    if (paper.labelsRowsBy(name)) {
      return true;
    }
    if (cells.stream().noneMatch(Cell::hasFigures)) {
      // Text after the figures is a remark, such as a date, unless the paper has it too.
      return cells.stream().anyMatch(cell -> cell.kind() != Cell.Kind.ABSENT)
          && (namedInThePaper || (leads && !paper.mentions(name)));
    }
    if (Stream.of(name.split(PrintedTable.BETWEEN_HEADINGS))
        .anyMatch(label -> paper.mentions(label) || Term.of(label).isPresent())) {
      return false;
    }
    boolean isFirst =
        leads
            && keys.isEmpty()
            && table.columns().size() > 1 + repeats.size()
            && table.records().size() > 1;
    return (isFirst
            && (isText || name.isEmpty() || repeats.isEmpty())
            && paper.headings(Axis.ROWS).size() > 1)
        || (leads
            && namedInThePaper
            && cells.stream()
                .allMatch(cell -> cell.stars() == 0 && cell.get(Part.ERROR).isEmpty()));
  }
}
