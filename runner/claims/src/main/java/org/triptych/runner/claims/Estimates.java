package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.DecimalMark;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.printed.CellReader;
import org.triptych.runner.statistics.Estimate;

/** Turns the rows of one measurement into an estimate, from their samples if they have any. */
final class Estimates {
  /** A stated mean may differ by this share from that of its samples. */
  private static final BigDecimal MISMATCH = new BigDecimal("0.01");

  private final TableSpec spec;
  private final ResultTable table;
  private final Optional<RowIndex> samples;
  private final @Nullable String repeat;

  /**
   * A column's figure in one measurement.
   *
   * @param falling the share of it to which a time that had not settled might fall; else 1
   * @param gap the cell that leaves it unknown, in words; else empty
   */
  record Cell(Estimate estimate, double falling, String gap) {}

  /**
   * Of a table whose rows are figures, samples or means.
   *
   * @param samples the table that holds the samples, where this one holds their means
   * @param repeat the column that tells samples apart, in whichever table holds them
   */
  Estimates(
      TableSpec spec, ResultTable table, Optional<ResultTable> samples, @Nullable String repeat) {
    this.spec = spec;
    this.table = table;
    this.samples = samples.map(RowIndex::new);
    this.repeat = repeat;
  }

  /**
   * A cell that must be a figure, with or without stars and an error, or say that there is none.
   */
  static Figure figure(ResultTable from, ResultRow row, String column) {
    String cell = row.text(column);
    return Figure.parse(cell)
        .or(() -> CellReader.value(cell))
        .orElseThrow(
            () ->
                from.fault(
                    row,
                    column
                        + " is \""
                        + cell
                        + "\", which "
                        + DecimalMark.whyNot(cell)
                        + (row.line() == from.records().get(0).line()
                                && row.values().stream().noneMatch(DecimalMark::isNumber)
                            ? "; if the header has several rows, make them one"
                            : "")));
  }

  /** {@code rows} are a measurement's samples, or else have its figure in at most one of them. */
  Cell of(List<ResultRow> rows, String column) {
    ResultRow row =
        rows.stream().filter(each -> fills(each, column)).findFirst().orElse(rows.get(0));
    boolean key = spec.naming().contains(column) && !column.equals(repeat);
    if (repeat != null && samples.isEmpty() && !key) {
      return mean(table, rows, column, rows.stream().anyMatch(Settling::saysNo));
    }
    Figure stated = figure(table, row, column);
    if (stated.isAbsent()) {
      return gap(row, column);
    }
    if (key || samples.isEmpty()) {
      return new Cell(
          spec.timed() && !key ? Estimate.unsampled(stated.value()) : Estimate.exact(stated),
          1,
          "");
    }
    return sampled(row, column, stated, samples.get());
  }

  /** Whether the cell holds anything but a sign that there is no figure. */
  static boolean fills(ResultRow row, String column) {
    return Figure.parse(row.text(column)).filter(Figure::isAbsent).isEmpty();
  }

  private static Cell gap(ResultRow row, String column) {
    return new Cell(
        Estimate.UNKNOWN,
        1,
        column + " is " + (row.text(column).isEmpty() ? "empty" : row.text(column)));
  }

  private Cell sampled(ResultRow row, String column, Figure stated, RowIndex all) {
    ResultTable from = all.table();
    InputException.require(
        from.has(column),
        from.name()
            + " is to hold the samples of "
            + column
            + ": "
            + Spelling.unknown("column", column, from.columns()));
    Map<String, Literal> key = new LinkedHashMap<>();
    spec.keys()
        .forEach(
            name -> key.put(name, Literal.unquoted(row.text(table.requireColumn(name).name()))));
    // A slow contender may have run in fewer rounds than the others.
    List<ResultRow> own =
        all.matching(key).stream()
            .filter(sample -> !spec.timed() || !sample.text(column).isEmpty())
            .toList();
    if (own.isEmpty()) {
      throw table.fault(row, from.name() + " has no samples of this row");
    }
    Cell mean =
        mean(from, own, column, Settling.saysNo(row) || own.stream().anyMatch(Settling::saysNo));
    BigDecimal value = mean.estimate().value();
    if (mean.estimate().isKnown()
        && value
                .subtract(stated.value())
                .abs()
                .compareTo(stated.value().ulp().add(MISMATCH.multiply(stated.value().abs())))
            > 0) {
      throw table.fault(
          row,
          column
              + " is "
              + row.text(column)
              + ", but its samples in "
              + from.name()
              + " average "
              + Digits.brief(value, List.of(stated.value())));
    }
    return mean;
  }

  private Cell mean(ResultTable from, List<ResultRow> rows, String column, boolean unsettled) {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    for (ResultRow row : oneForEachRepeat(from, rows, column)) {
      Figure sample = outcome(row.text(column)).orElseGet(() -> figure(from, row, column));
      if (sample.isAbsent()) {
        return new Cell(
            Estimate.UNKNOWN,
            1,
            gap(row, column).gap()
                + (spec.quoted().contains(repeat)
                    ? ""
                    : " for " + row.name(List.of(requireNonNull(repeat)))));
      }
      if (sample.kind() != Figure.Kind.NUMBER) {
        throw from.fault(
            row, column + " is \"" + row.text(column) + "\", a bound, which has no mean");
      }
      values.put(row.text(requireNonNull(repeat)), sample.value());
    }
    return new Cell(
        Estimate.mean(new TreeMap<>(values), spec.timed()),
        spec.timed() ? Settling.share(values.values(), unsettled) : 1,
        "");
  }

  private static Optional<Figure> outcome(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "true", "yes" -> Figure.parse("1");
      case "false", "no" -> Figure.parse("0");
      default -> Optional.empty();
    };
  }

  /**
   * In the order of their numbers. A sparse log has further rows for a repeat, with other columns
   * filled.
   */
  private List<ResultRow> oneForEachRepeat(ResultTable from, List<ResultRow> rows, String column) {
    String name = from.requireColumn(requireNonNull(repeat)).name();
    SummaryRows.refuseAmongSamples(
        from, rows.stream().filter(row -> fills(row, column)).toList(), name);
    Map<String, ResultRow> filled = new LinkedHashMap<>();
    for (ResultRow row : rows) {
      filled.merge(
          row.text(name),
          row,
          (earlier, later) -> {
            if (fills(earlier, column) && fills(later, column)) {
              throw from.fault(
                  later,
                  "an earlier row of the same measurement also has "
                      + later.name(List.of(name))
                      + "; list under keys: the columns that tell the two apart");
            }
            return fills(later, column) || earlier.text(column).isEmpty() ? later : earlier;
          });
    }
    return filled.values().stream()
        .sorted(Comparator.comparingDouble(row -> row.approximately(name)))
        .toList();
  }

  /** The most samples that any one measurement has; 0 in a table without any. */
  int mostSamples() {
    ResultTable from = samples.map(RowIndex::table).orElse(table);
    List<String> naming = spec.naming().stream().filter(key -> !key.equals(repeat)).toList();
    return repeat == null
        ? 0
        : from.records().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.texts(naming),
                    Collectors.mapping(row -> row.text(repeat), Collectors.toSet())))
            .values()
            .stream()
            .mapToInt(Set::size)
            .max()
            .orElse(0);
  }
}
