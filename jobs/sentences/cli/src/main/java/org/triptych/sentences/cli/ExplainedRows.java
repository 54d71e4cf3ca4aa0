package org.triptych.sentences.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.commands.Output;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.matching.Method;

/**
 * Rows of scores which, under {@code --explain}, become one row for each word of both sentences.
 */
final class ExplainedRows {
  private static final List<String> PARTS = List.of("model_score", "words_score");
  private static final List<String> DETAILS =
      List.of("side", "word", "matched", "word_score", "weight", "shared");

  private final ResultTable table;
  private final Optional<Scoring> scoring;
  private final Method method;
  private final boolean explain;

  ExplainedRows(List<String> columns, Method method, Optional<Scoring> scoring, boolean explain) {
    List<String> all = new ArrayList<>(columns);
    all.addAll(explain && method.needsVectors() ? PARTS : List.of());
    all.addAll(explain && scoring.isPresent() ? DETAILS : List.of());
    table = new ResultTable(all);
    this.method = method;
    this.scoring = scoring;
    this.explain = explain;
  }

  void add(List<Object> cells, double score, List<String> first, List<String> second) {
    List<Object> row = new ArrayList<>(cells);
    if (explain && method.needsVectors()) {
      Optional<Double> byWords = scoring.map(each -> each.score(first, second));
      row.add(method.byVectors(score, byWords.orElse(0.0)));
      row.add(byWords.isPresent() ? byWords.get() : "");
    }
    if (!explain || first.size() + second.size() == 0) {
      table.addRow(
          Stream.concat(row.stream(), Stream.generate(() -> ""))
              .limit(table.columns().size())
              .toList());
      return;
    }
    addSide(row, 1, scoring.orElseThrow().explain(first, second));
    addSide(row, 2, scoring.orElseThrow().explain(second, first));
  }

  private void addSide(List<Object> row, int side, List<Scoring.WordMatch> matches) {
    matches.forEach(
        match ->
            table.addRow(
                Stream.concat(
                        row.stream(),
                        Stream.of(
                            side,
                            match.word(),
                            match.other(),
                            match.score(),
                            match.weight(),
                            match.shared()))
                    .toList()));
  }

  ResultTable table() {
    return table;
  }

  void print(Output output) throws IOException {
    output.printGrouped(
        table, table.columns().size() - (explain && scoring.isPresent() ? DETAILS.size() : 0));
  }
}
