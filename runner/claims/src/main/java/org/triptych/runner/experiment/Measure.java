package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * One figure drawn from a table. It applies alike to a run's table and to the paper's.
 *
 * @param kind how the chosen rows become one figure
 * @param table the name of one of the tables
 * @param column the column that holds the figure
 * @param over a column to divide by
 * @param where keeps the rows with these values
 * @param along the column that orders the rows
 * @param from leaves out the rows below this value of along
 * @param between for a difference, a column and the two of its values to subtract, as in {method:
 *     [A, B]} for A less B
 * @param of for a lead, a column and the value that is to lead, as in {method: A}
 * @param better for a lead, whether higher figures are better (the default) or lower ones
 */
public record Measure(
    @JsonProperty(required = true) Reduction kind,
    @JsonProperty(required = true) String table,
    String column,
    @Nullable String over,
    Map<String, Literal> where,
    @Nullable String along,
    @Nullable BigDecimal from,
    Map<String, List<Literal>> between,
    Map<String, Literal> of,
    @Nullable Better better) {
  /** The direction in which a figure improves. */
  public enum Better {
    HIGHER,
    LOWER
  }

  public Measure {
    InputException.require(
        kind == Reduction.CELLS || column != null, "the key \"column\" is missing");
    column = Objects.requireNonNullElse(column, "");
    InputException.require(
        kind != Reduction.CELLS
            || (column.isEmpty() && over == null && where.isEmpty() && along == null),
        "cells judges every figure of the published table, so it takes no column, over, where or"
            + " along; to judge fewer, leave them out of that table");
    InputException.require(
        kind == Reduction.DIFFERENCE
            ? between.size() == 1
                && between.values().stream()
                    .allMatch(
                        sides -> sides.size() == 2 && !sides.get(0).matches(sides.get(1).text()))
            : between.isEmpty(),
        "between goes with kind: difference, and names a column and two of its values, as in"
            + " between: {method: [A, B]}");
    InputException.require(
        kind == Reduction.LEAD ? of.size() == 1 : of.isEmpty() && better == null,
        "of and better go with kind: lead, and of names a column and one of its values, as in of:"
            + " {method: A}");
    InputException.require(
        (between.isEmpty() && of.isEmpty())
            || (along == null
                && Stream.of(between, of)
                    .allMatch(sides -> Collections.disjoint(sides.keySet(), where.keySet()))),
        "the column that a difference or a lead compares cannot also be in where or each, and"
            + " neither takes along");
    InputException.require(
        kind != Reduction.DEVIATION || over == null,
        "a deviation is that of one column, so it takes no over");
    InputException.require(
        along != null || from == null,
        "from leaves out the rows below a value of along, so it needs along: the column that orders"
            + " the rows");
    InputException.require(
        along != null || (kind != Reduction.EXPONENT && kind != Reduction.FIRST_ABOVE_ONE),
        "this kind of measure needs along: the column that orders the rows");
  }

  /** The column, and any that divides it. */
  public List<String> figures() {
    return Stream.concat(Stream.of(column), Stream.ofNullable(over)).toList();
  }

  /** The same measure, of the rows that also have this value. */
  public Measure and(String key, Literal value) {
    Map<String, Literal> narrower = new LinkedHashMap<>(where);
    narrower.put(key, value);
    return new Measure(kind, table, column, over, narrower, along, from, between, of, better);
  }

  /** The columns that it reads. */
  public List<String> columns() {
    return kind == Reduction.CELLS
        ? List.of()
        : Stream.concat(Stream.of(column, over, along).filter(Objects::nonNull), keys().stream())
            .toList();
  }

  /** Those of them that pick its rows. */
  public List<String> keys() {
    return Stream.concat(where.keySet().stream(), compared().stream()).toList();
  }

  /** The column whose values a difference or a lead compares. */
  public Optional<String> compared() {
    return Stream.concat(between.keySet().stream(), of.keySet().stream()).findFirst();
  }

  /** The values of that column which it names, in order. */
  public List<Literal> sides() {
    return Stream.concat(between.values().stream().flatMap(List::stream), of.values().stream())
        .toList();
  }

  /** The plain figure of one of the rows that it compares. */
  public Measure side(Literal value) {
    return new Measure(
            Reduction.VALUE, table, column, over, where, null, null, Map.of(), Map.of(), null)
        .and(compared().orElseThrow(), value);
  }

  /** The same of another table. */
  public Measure in(String other) {
    return new Measure(kind, other, column, over, where, along, from, between, of, better);
  }
}
