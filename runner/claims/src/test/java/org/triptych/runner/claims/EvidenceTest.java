package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much a figure, its samples and the run's settings can show. */
class EvidenceTest {

  private static String rows(String values) {
    String[] each = values.split(" ");
    return "r,v "
        + IntStream.range(0, each.length)
            .mapToObj(i -> i + "," + each[i])
            .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 1 1 1 1                | at_least: 0.95 | not-comparable noise
          TRUE TRUE TRUE TRUE TRUE | above: 0.47    | reproduced
          1.0 1.0 1.0 1.0 1.0      | above: 0.48    | not-comparable noise
          100 100 100 100 100      | at_least: 95   | not-comparable noise
          0 0 0                    | below: 0.05    | not-comparable noise
          0.96 0.96 0.96           | at_least: 0.95 | not-comparable noise
          0.7312 0.7312 0.7312     | above: 0.73    | reproduced
          1.1e200 1.2e200 1.3e200  | above: 5e199   | reproduced
          1.1e-200 1.2e-200 1.3e-200 | below: 1e-199 | reproduced
          """)
  void samplesDecideNoMoreThanTheyShow(String values, String expect, String outcome) {
    assertThat(
            Judged.outcome(
                "repeats: r", "kind: value, column: v", "expect: {" + expect + "}", rows(values)))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          value, over: w          | 1,0.3,0.1            | below: 3        | not-reproduced
          value, over: w          | 1,2.1,0.7            | above: 3        | not-reproduced
          smallest_step, along: k | 1,0.2,1 2,0.3,1      | below: 0.1      | not-reproduced
          range, over: w          | 1,1,6 2,2,3          | at_least: 0.5   | reproduced
          exponent, along: k      | 1,1,1 3,9,1 7,49,1   | at_least: 2     | reproduced
          exponent, along: k      | 1,1,1 3,9,1 7,49,1   | above: 2        | not-reproduced
          value                   | 1,0,1                | at_least: 1e-13 | not-reproduced
          value                   | 1,9007199254740993,1 | above: 9007199254740992 | reproduced
          value                   | 1,9,1                | above: 010      | not-reproduced
          value                   | 1,<.001,1            | below: 0.001    | reproduced
          value                   | 1,<.1,1              | below: 0.05     | not-comparable noise
          """)
  void figuresAreComparedAsDecimals(String measure, String rows, String expect, String outcome) {
    assertThat(
            Judged.outcome(
                "keys: [k]",
                "column: v, kind: " + measure,
                "expect: {" + expect + "}",
                "k,v,w " + rows))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          yes | 12.1 11.6 11.7 11.0 11.1 | above: 10 | reproduced
          no  | 12.1 11.6 11.7 11.0 11.1 | above: 10 | not-comparable noise
          no  | 12.1 11.6 11.7 11.0 11.1 | above: 5  | reproduced
          no  | 12.1 11.6 11.7 11.0 11.1 | below: 14 | reproduced
          no  | 11.1 11.0 11.7 11.6 12.1 | above: 10 | reproduced
          ''  | 12.4 12.0 11.6 11.3 10.9 | above: 10 | not-comparable noise
          """)
  void timesThatHadNotSettledDecideOnlyWhatTheirFallCouldNotChange(
      String settled, String times, String expect, String outcome) {
    String csv = rows(times).replace("r,v ", "").replaceAll("(\\S+)", "$1," + settled);

    assertThat(
            Judged.outcome(
                "timed: true, repeats: r",
                "kind: value, column: v",
                "expect: {" + expect + "}",
                "r,v,settled " + csv))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          type: integer, value: 1, paper: 2               | settings
          type: integer, value: 1, paper: 2, effort: true | ''
          type: number, value: 2.0, paper: 2              | ''
          type: integer, value: 1                         | ''
          type: data, value: a/x.csv, paper: y.csv        | settings
          """)
  void onlyThePapersSettingsSpeakForThePaper(String parameter, String reason) {
    assertThat(
            Judged.of(
                    "parameters: {p: {"
                        + parameter
                        + "}}\n"
                        + "tables: [{name: t, title: T, from: t.csv}]\n"
                        + "claims: [{id: c, statement: S, why: W, expect: {above: 0}, measure:"
                        + " {table: t, kind: value, column: v}}]",
                    "t.csv",
                    "v\n1\n")
                .row("c"))
        .containsEntry("reason", reason);
  }

  @ParameterizedTest
  @CsvSource({
    "120.039,120.04,0.0005",
    "17520.4,17520.3,0.05",
    "2.9e-51,3.1e-51,1e-52",
    "0.123456789,0.123456781,1e-9"
  })
  void aMissShowsTheDigitsThatDecidedIt(String ours, String paper, String margin) {
    Judged judged =
        Judged.one(
            "keys: []",
            "kind: value, column: v",
            "paper: " + paper + ", expect: {within: " + margin + "}",
            "t.csv",
            "v\n" + ours + "\n");

    assertThat(judged.row("c"))
        .containsEntry("measured", ours)
        .containsEntry("paper", paper)
        .containsEntry("samples", "1");
    assertThat(judged.verdicts().claims().get(0).oursInBrief()).contains(ours);
    assertThat(judged.verdicts().claims().get(0).paperInBrief()).contains(paper);
  }

  @ParameterizedTest
  @CsvSource({"1 1.5 3, noise", "0.5 0.6 0.4, settings"})
  void lackingRowsAreTheReasonOnlyIfNoRepeatsOfOursWouldDecide(String values, String reason) {
    assertThat(
            Judged.outcome(
                "keys: [k], repeats: r, published: {columns: [k, v], rows: [[1, 2], [2, 3]]}",
                "kind: largest, column: v",
                "expect: {above: 1}",
                "k," + rows(values).replace(" ", " 1,")))
        .isEqualTo("not-comparable " + reason);
  }
}
