package org.triptych.runner.claims;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.experiment.TableSpec;

/** Finds the claim that is about one figure of a table. */
final class CellClaims {
  /** By the columns that pick a claim's row, and then by those of its figure and their values. */
  private final Map<List<String>, Map<List<String>, Judgement>> claims = new LinkedHashMap<>();

  private final ResultTable table;

  /** Of several claims on one figure, that with the worst verdict is kept. */
  CellClaims(TableSpec spec, ResultTable table, List<Claim> declared, List<Judgement> judgements) {
    this.table = table;
    Map<String, Measure> measures =
        declared.stream()
            .filter(
                claim ->
                    claim.measure().kind() == Reduction.VALUE
                        && claim.measure().table().equals(spec.name()))
            .collect(Collectors.toMap(Claim::id, Claim::measure));
    for (Judgement claim : judgements) {
      Optional.ofNullable(measures.get(claim.claim()))
          .ifPresent(
              measure -> {
                Map<String, Literal> where = claim.narrowing(measure).where();
                claims
                    .computeIfAbsent(List.copyOf(where.keySet()), any -> new HashMap<>())
                    .merge(
                        key(
                            claim.origin().setting(),
                            measure.column(),
                            measure.over(),
                            where.values().stream().map(Literal::text)),
                        claim,
                        BinaryOperator.minBy(HeadlineVerdict.BY_VERDICT));
              });
    }
  }

  private static List<String> key(
      String setting, String column, @Nullable String over, Stream<String> values) {
    return Stream.concat(Stream.of(setting, column, Objects.requireNonNullElse(over, "")), values)
        .toList();
  }

  Optional<Judgement> about(ResultRow row, String column, @Nullable String over) {
    String setting = RunTable.settingOf(table, row).label();
    // A number in a claim may be another spelling of the row's.
    return claims.entrySet().stream()
        .flatMap(
            alike ->
                Stream.<UnaryOperator<String>>of(text -> text, Figure::canonical)
                    .map(
                        spelling ->
                            key(
                                setting,
                                column,
                                over,
                                row.texts(alike.getKey()).stream().map(spelling)))
                    .flatMap(key -> Stream.ofNullable(alike.getValue().get(key)))
                    .limit(1))
        .min(HeadlineVerdict.BY_VERDICT);
  }
}
