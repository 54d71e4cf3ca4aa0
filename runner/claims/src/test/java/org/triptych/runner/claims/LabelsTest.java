package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.triptych.data.DataChoice;
import org.triptych.documents.Documents;
import org.triptych.formats.Column;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Settings;

/** What stands beside a measured table: the paper's figures, and the data that made it. */
class LabelsTest {
  @Test
  void thePapersFigureStandsBeforeOursAndTheUsersColumnsKeepTheirNames() {
    Experiment experiment =
        Judged.experiment(
            "tables: [{name: t, title: T, from: t.csv, keys: [x], published: {columns: [x, y],"
                + " rows: [[1, 7], [2, 8.0]]}}]");
    ResultTable measured = new ResultTable("x", "y", "data", "paper_y", "y_sd", "set_k");
    measured.add("2.0", "5", "own", "a", "1", "b");
    measured.add("3", "6", "own", "a", "1", "b");
    Settings point = new Settings(Map.of("k", "10"));
    Plan plan =
        new Plan(
            experiment,
            Profile.QUICK,
            point,
            point,
            new Plan.Nodes("one machine", 1, 1, false),
            Map.of(),
            Map.of(),
            List.of());

    ResultTable joined =
        RunTable.of(experiment.table("t"), List.of(new RunTable.Part(plan, measured, "")));

    assertThat(joined.columns())
        .containsExactly(
            "triptych_set_k",
            "x",
            "triptych_paper_y",
            "y",
            "data",
            "paper_y",
            "y_sd",
            "set_k",
            "triptych_data",
            "topology");
    assertThat(joined.columns(column -> column.role() == Column.Role.MEASURED))
        .containsExactly("y", "data", "paper_y", "y_sd", "set_k");
    assertThat(joined.records())
        .extracting(row -> row.text("triptych_paper_y"))
        .containsExactly("8.0", "");
    assertThat(RunTable.partOf(joined, point).rows()).isEqualTo(measured.rows());
  }

  @Test
  void optionalDataIsNamedOnlyWhereATableAsksForIt() {
    Experiment experiment =
        Judged.experiment(
            """
            parameters: {a: {type: data, value: x}, b: {type: data, value: y, optional: true}}
            tables: [{name: t, title: T, from: t.csv}, {name: u, title: U, from: u.csv, data: [b]}]
            """);
    Function<String, DataChoice> data =
        name ->
            Documents.read(
                Source.ofText("d.yaml", "{name: n, title: %s, sha256: s}".formatted(name)),
                DataChoice.class);
    Plan plan =
        new Plan(
            experiment,
            Profile.QUICK,
            Settings.NONE,
            Settings.NONE,
            new Plan.Nodes("", 1, 1, false),
            Map.of("a", data.apply("A"), "b", data.apply("B")),
            Map.of(),
            List.of());

    assertThat(experiment.tables()).map(plan::dataOf).containsExactly("A", "B");
  }

  @Test
  void aDecimalCommaIsReadBesideEmptyCellsButNeverGuessedBesideWholeNumbers() {
    assertThat(
            Judged.claim(
                "keys: [x]",
                "kind: value, column: y, where: {x: a}",
                "expect: {above: 0}",
                "t.csv",
                "x;y\na;1,5\nb;\n"))
        .containsEntry("measured", "1.5");
    assertThatThrownBy(
            () ->
                Judged.claim(
                    "keys: [x]",
                    "kind: largest, column: y",
                    "expect: {above: 0}",
                    "t.csv",
                    "x;y\na;1,234\nb;7\n"))
        .hasMessageContaining("thousands");
  }
}
