package org.triptych.runner.claims;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;

/**
 * Joins the tables of a step's units into one, with a column for each parameter of its {@code
 * for_each}.
 */
public final class UnitTables {
  private UnitTables() {}

  /** Of at least one unit. A table that has such a column itself must agree with its unit. */
  public static ResultTable joined(String name, Map<Unit, ResultTable> tables) {
    List<String> parameters = tables.keySet().iterator().next().step().forEach();
    List<String> columns =
        Stream.concat(
                parameters.stream(),
                tables.values().stream()
                    .flatMap(table -> table.spelledAs(parameters).columns().stream()))
            .distinct()
            .toList();
    ResultTable joined = new ResultTable(columns).named(name);
    tables.forEach(
        (unit, written) -> {
          ResultTable table = written.spelledAs(parameters);
          InputException.require(!table.records().isEmpty(), table.name() + " has no rows");
          InputException.require(
              joined.records().size() + table.records().size() <= Limits.RESULT_ROWS,
              String.format(
                  Locale.ROOT,
                  "%s has over %,d rows in all; let a step sum it up",
                  name,
                  Limits.RESULT_ROWS));
          for (ResultRow row : table.records()) {
            for (String parameter : parameters) {
              if (table.has(parameter)
                  && !Figure.canonical(row.text(parameter))
                      .equalsIgnoreCase(Figure.canonical(unit.values().get(parameter)))) {
                throw table.fault(
                    row,
                    parameter
                        + " is "
                        + row.text(parameter)
                        + ", but this unit was run for "
                        + unit.values().get(parameter)
                        + "; pass $"
                        + parameter
                        + " to the script, or rename its column");
              }
            }
            joined.addRow(
                columns.stream()
                    .map(
                        column ->
                            parameters.contains(column)
                                ? unit.values().get(column)
                                : row.cell(column))
                    .toList(),
                row.line());
          }
        });
    return joined;
  }

  /**
   * A lost seed only leaves fewer samples. A lost method gets rows without figures, so that no
   * claim overlooks it.
   */
  static void addGaps(ResultTable joined, TableSpec spec, List<Unit> lost) {
    for (Unit unit : lost) {
      Map<String, Literal> key = new LinkedHashMap<>();
      spec.naming().stream()
          .filter(unit.values().values()::containsKey)
          .forEach(name -> key.put(name, Literal.text(unit.values().get(name))));
      if (joined.where(key).records().isEmpty()) {
        joined.records().stream()
            .map(
                row ->
                    joined.columns().stream()
                        .map(
                            column ->
                                unit.values()
                                    .values()
                                    .getOrDefault(
                                        column,
                                        spec.naming().contains(column) ? row.text(column) : ""))
                        .toList())
            .distinct()
            .toList()
            .forEach(joined::addRow);
      }
    }
  }
}
