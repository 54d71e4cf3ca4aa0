package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.printed.CellReader;

/**
 * A table as a run keeps it: the steps' rows from every point of a sweep, with the point's
 * settings, the paper's figures, and what made them. A step's columns keep their names, and ours
 * give way.
 */
public final class RunTable {
  private RunTable() {}

  /**
   * The rows of one sweep point.
   *
   * @param reusedFrom the date of timings that an earlier run measured; else empty
   */
  public record Part(Plan plan, ResultTable table, String reusedFrom) {}

  /** Of at least one part. The parts may have different columns; the table gets them all. */
  public static ResultTable of(TableSpec spec, List<Part> parts) {
    List<PaperRows> papersRows =
        parts.stream()
            .map(
                part ->
                    ClaimCase.ifUsable(() -> PaperRows.of(spec, () -> Optional.of(part.table)))
                        .orElse(PaperRows.NONE))
            .toList();
    List<Column> schema =
        schema(
            spec,
            parts,
            papersRows.stream()
                .flatMap(paper -> paper.figureColumns().stream())
                .distinct()
                .toList());
    ResultTable joined = new ResultTable("the table " + spec.name(), schema);
    for (int at = 0; at < parts.size(); at++) {
      Part part = parts.get(at);
      PaperRows paper = papersRows.get(at);
      Map<List<String>, ResultRow> papers = paper.byKeyIn(part.table);
      Map<String, String> provenance =
          Map.of(
              Column.DATA,
              part.plan.dataOf(spec),
              Column.TOPOLOGY,
              part.plan.nodes().label(),
              Column.REUSED_FROM,
              part.reusedFrom);
      for (ResultRow row : part.table.records()) {
        Optional<ResultRow> printed = Optional.ofNullable(papers.get(row.texts(paper.keys())));
        joined.addRow(
            schema.stream()
                .map(
                    column ->
                        switch (column.role()) {
                          case SETTING -> part.plan.swept().get(column.of());
                          case PUBLISHED ->
                              printed
                                  .map(found -> found.text(column.of()))
                                  .map(RunTable::undressed)
                                  .orElse("");
                          case PROVENANCE -> requireNonNull(provenance.get(column.of()));
                          default -> row.cell(column.name());
                        })
                .toList());
      }
    }
    return joined;
  }

  private static List<Column> schema(TableSpec spec, List<Part> parts, List<String> published) {
    List<String> own =
        parts.stream().flatMap(part -> part.table.columns().stream()).distinct().toList();
    List<Column> steps = spec.rolesOf(own);
    Set<String> taken = new HashSet<>(own);
    UnaryOperator<Column> named =
        ours -> {
          Column free = ours.avoiding(taken);
          taken.add(free.name());
          return free;
        };
    List<Column> schema = new ArrayList<>();
    parts
        .get(0)
        .plan
        .swept()
        .values()
        .keySet()
        .forEach(
            name -> schema.add(named.apply(new Column("set_" + name, Column.Role.SETTING, name))));
    schema.addAll(steps);
    for (String figure : published) {
      schema.add(
          own.contains(figure) ? schema.indexOf(steps.get(own.indexOf(figure))) : schema.size(),
          named.apply(new Column("paper_" + figure, Column.Role.PUBLISHED, figure)));
    }
    Stream.of(Column.DATA, Column.TOPOLOGY, Column.REUSED_FROM)
        .limit(spec.timed() ? 3 : 2)
        .map(Column::provenance)
        .map(named)
        .forEach(schema::add);
    return schema;
  }

  /** The rows of one point as its step wrote them. */
  public static ResultTable partOf(ResultTable table, Settings swept) {
    Map<String, Literal> point = new LinkedHashMap<>();
    swept
        .values()
        .forEach(
            (name, value) ->
                point.put(
                    table.column(Column.Role.SETTING, name).orElse(name), Literal.text(value)));
    return table.where(point).select(table.columns(column -> !column.isAdded()));
  }

  /** The point of a sweep that a row belongs to. */
  public static Settings settingOf(ResultTable table, ResultRow row) {
    Map<String, String> values = new LinkedHashMap<>();
    table.schema().stream()
        .filter(column -> column.role() == Column.Role.SETTING)
        .forEach(column -> values.put(column.of(), row.text(column.name())));
    return new Settings(values);
  }

  /** A chart needs the value alone. */
  public static String undressed(String cell) {
    return Figure.parse(cell).isPresent()
        ? cell
        : CellReader.value(cell).map(Figure::text).orElse(cell);
  }
}
