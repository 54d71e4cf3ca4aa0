package org.triptych.runner.claims;

import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.TableSpec;

/**
 * A run's table as people are shown it: the means of its samples, every row that the paper prints,
 * and the claim on each figure.
 */
public final class ShownTable {
  private final TableSpec spec;
  private final ResultTable stored;
  private final PaperRows paper;
  private final RowIndex index;
  private final CellClaims claims;

  /**
   * Our figure beside the paper's. Each is empty where there is none.
   *
   * @param spread the standard deviation of ours
   */
  public record Pair(String ours, String spread, String paper, Optional<Verdict> verdict) {}

  /** {@code stored} is the table as {@link RunTable} made it. */
  public ShownTable(
      TableSpec spec, ResultTable stored, List<Claim> declared, List<Judgement> judgements) {
    this.spec = spec;
    this.stored = stored;
    paper =
        ClaimCase.ifUsable(
                () ->
                    PaperRows.of(
                        spec,
                        () ->
                            stored.records().stream()
                                .findFirst()
                                .map(
                                    row ->
                                        RunTable.partOf(stored, RunTable.settingOf(stored, row)))))
            .orElse(PaperRows.NONE);
    index = new RowIndex(stored, paper::keys);
    claims = new CellClaims(spec, stored, declared, judgements);
  }

  /** Of rows that belong to no experiment. */
  public ShownTable(ResultTable rows) {
    this(TableSpec.SWEEP, rows, List.of(), List.of());
  }

  public ResultTable stored() {
    return stored;
  }

  /** The columns that say what a row measures, but for those of a sweep. */
  public List<String> keys() {
    return stored.columns(
        column ->
            column.role() == Column.Role.KEY
                || (column.role() == Column.Role.MEASURED && paper.keys().contains(column.name())));
  }

  /** The columns of a sweep's parameters. */
  public List<String> settings() {
    return stored.columns(column -> column.role() == Column.Role.SETTING);
  }

  /**
   * Our rows with these values, and then those of the paper's that we lack. There are none if the
   * table lacks such a column, as an export may.
   *
   * @param apart columns besides the keys in which the samples of one measurement must agree
   */
  public ResultTable rows(Map<String, Literal> where, List<String> apart) {
    if (stored.records().isEmpty() || !stored.columns().containsAll(where.keySet())) {
      return stored.with(List.of());
    }
    ResultTable ours = stored.with(index.matching(where));
    ResultTable rows =
        spec.repeats() == null
            ? ours
            : Means.of(
                spec, ours, Stream.of(settings(), keys(), apart).flatMap(List::stream).toList());

    List<String> naming = Stream.concat(settings().stream(), paper.keys().stream()).toList();
    Set<List<String>> measured =
        ours.records().stream().map(row -> row.texts(naming)).collect(Collectors.toSet());
    for (List<String> point :
        paper.keys().stream().allMatch(rows::has) ? points() : List.<List<String>>of()) {
      for (ResultRow printed : paper.matching(where)) {
        if (!measured.contains(
            Stream.concat(point.stream(), paper.keyIn(index, printed).stream()).toList())) {
          addLacking(rows, point, where, printed);
        }
      }
    }
    return rows;
  }

  /** The same for each of these values of a column, in their order; for all, if there are none. */
  public ResultTable rows(
      Map<String, Literal> where, List<String> apart, String column, List<Literal> only) {
    ResultTable all = rows(where, apart);
    if (only.isEmpty() || !all.has(column) || !stored.columns().containsAll(where.keySet())) {
      return all;
    }
    ResultTable rows = all.with(List.of());
    for (Literal value : only) {
      List<List<Object>> found = all.where(Map.of(column, value)).rows();
      found.forEach(rows::addRow);
      if (found.isEmpty()) {
        // A claim may still have the paper's figure for it.
        points().forEach(point -> addLacking(rows, point, where, Map.of(column, value.text())));
      }
    }
    return rows;
  }

  private List<List<String>> points() {
    List<String> settings = settings();
    return stored.records().stream().map(row -> row.texts(settings)).distinct().toList();
  }

  private void addLacking(
      ResultTable rows,
      List<String> point,
      Map<String, Literal> where,
      Map<String, String> printed) {
    List<String> settings = settings();
    rows.addRow(
        rows.schema().stream()
            .map(
                column ->
                    switch (column.role()) {
                      case SETTING -> point.get(settings.indexOf(column.name()));
                      case PUBLISHED -> RunTable.undressed(printed.getOrDefault(column.of(), ""));
                      default ->
                          where.containsKey(column.name())
                              ? where.get(column.name()).text()
                              : paper.figureColumns().contains(column.name())
                                  ? ""
                                  : printed.getOrDefault(column.name(), "");
                    })
            .toList());
  }

  /** A column's figure in one of the {@link #rows}, or its ratio to another. */
  public Pair pair(ResultTable rows, ResultRow row, String column, @Nullable String over) {
    Optional<Judgement> claim = claims.about(row, column, over);
    UnaryOperator<String> papers =
        name -> rows.column(Column.Role.PUBLISHED, name).map(row::text).orElse("");
    String printed =
        over == null ? papers.apply(column) : ratio(papers.apply(column), papers.apply(over));
    String ours = over == null ? row.text(column) : ratio(row.text(column), row.text(over));
    return new Pair(
        ours,
        over == null ? rows.column(Column.Role.SPREAD, column).map(row::text).orElse("") : "",
        printed.isEmpty() ? claim.flatMap(Judgement::paper).map(Digits::of).orElse("") : printed,
        claim.filter(any -> !ours.isEmpty()).map(Judgement::verdict));
  }

  private static String ratio(String dividend, String divisor) {
    return Figure.number(divisor)
        .filter(value -> value.signum() != 0)
        .flatMap(
            value ->
                Figure.number(dividend)
                    .map(top -> Digits.of(top.divide(value, MathContext.DECIMAL64))))
        .orElse("");
  }
}
