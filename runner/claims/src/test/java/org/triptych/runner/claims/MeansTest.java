package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.TableSpec;

class MeansTest {
  private static final TableSpec SPEC =
      new TableSpec(
          "t",
          "T",
          "t.csv",
          null,
          false,
          List.of("method"),
          "seed",
          null,
          List.of(),
          List.of(),
          null,
          null,
          null,
          false);

  private static List<List<String>> means(String csv, String... columns) {
    ResultTable table = ResultTable.read(Source.ofText("t", csv));
    return Means.of(SPEC, table.withRoles(SPEC.rolesOf(table.columns())), SPEC.keys())
        .records()
        .stream()
        .map(row -> row.texts(List.of(columns)))
        .toList();
  }

  @Test
  void outcomesThatAreAllAlikeAreARateLikeAnyOther() {
    assertThat(
            means(
                "method,seed,ok\nA,1,true\nA,2,true\nB,1,true\nB,2,false\n",
                "method",
                "ok",
                "samples"))
        .containsExactly(List.of("A", "1", "2"), List.of("B", "0.5", "2"));
  }

  @Test
  void aSampleWithoutAFigureLeavesNoMean() {
    assertThat(
            means(
                "method,seed,score\nA,1,1\nA,2,3\nB,1,1\nB,2,NaN\nC,1,1\nC,2,\n",
                "score",
                "score_sd"))
        .containsExactly(List.of("2", "1.414214"), List.of("NA", ""), List.of("NA", ""));
  }

  @Test
  void textStaysWhereAllSamplesShareIt() {
    assertThat(means("method,seed,scaled,host\nA,1,no,x\nA,2,no,y\n", "scaled", "host"))
        .containsExactly(List.of("no", "varies"));
  }
}
