package org.triptych.sentences.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.commands.Output;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.Scoring;

/**
 * Rows of scores which, under {@code --explain}, become one row for each word of both sentences.
 */
final class ExplainedRows {
  static final List<String> DETAILS =
      List.of("side", "word", "matched", "word_score", "weight", "shared");

  private final ResultTable table;
  private final Optional<Scoring> scoring;
  private final boolean explain;

  ExplainedRows(List<String> columns, Optional<Scoring> scoring, boolean explain) {
    table =
        new ResultTable(
            Stream.concat(columns.stream(), explain ? DETAILS.stream() : Stream.empty()).toList());
    this.scoring = scoring;
    this.explain = explain;
  }

  void add(List<Object> row, List<String> first, List<String> second) {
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
    output.printGrouped(table, table.columns().size() - (explain ? DETAILS.size() : 0));
  }
}
