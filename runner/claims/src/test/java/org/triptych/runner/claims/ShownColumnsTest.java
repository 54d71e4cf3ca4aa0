package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShownColumnsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "x: sise, lines: [{label: L, column: time}]",
        "x: size, lines: [{label: L, column: tme}]",
        "x: size, lines: [{label: L, column: time, over: paper_tme}]",
        "x: size, where: {sise: 1}, lines: [{label: L, column: time}]"
      })
  void aChartWithAWrongColumnIsAnError(String chart) {
    assertThatThrownBy(
            () ->
                Judged.of(
                    "tables: [{name: t, title: T, from: t.csv}]\n"
                        + "charts: [{name: c, title: C, table: t, across: A, up: U, "
                        + chart
                        + "}]",
                    "t.csv",
                    "size,time\n1,2\n"))
        .hasMessageContainingAll("chart c", "unknown column", "did you mean");
  }
}
