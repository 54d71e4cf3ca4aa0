package org.triptych.runner.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CellsTest {
  private static final String UNDER_WAY = "cell.under.way";

  private final Cells cells = new Cells(this::interruptOnceUnderWay);

  private void interruptOnceUnderWay() {
    if (System.clearProperty(UNDER_WAY) != null) {
      cells.interrupt();
    }
  }

  @Test
  void aCellsValueIsThatOfTheExpressionThatEndsIt() throws CellFailure {
    assertThat(cells.run("var list = new ArrayList<Integer>();\nlist.add(6 * 7);\nlist // 答え"))
        .contains(List.of(42));
    assertThat(cells.run("list.size();")).contains(1);
    assertThat(cells.run("int n = 1;\nn = 2")).isEmpty();
    assertThat(cells.run("import java.text.*;\nint twice() { return n; }")).isEmpty();
    assertThat(cells.run("int twice() { return 2 * n; }\ntwice() + list.get(0)")).contains(46);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Thread.sleep(600_000);", "for (long turn = 0; ; turn++) {}"})
  void afterAnInterruptTheNextCellRunsWithTheEarlierVariables(String endless) throws CellFailure {
    assumeTrue(endless.contains("sleep") || Runtime.version().feature() < 20);
    cells.run("int kept = 41;");
    assertThatThrownBy(
            () ->
                cells.run(
                    "{ System.setProperty(\""
                        + UNDER_WAY
                        + "\", \"\"); "
                        + endless
                        + " }\nkept = 0;"))
        .hasMessageContaining("the cell was stopped");
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("cell"));
    assertThat(cells.run("kept + 1")).contains(42);
  }

  @Test
  void aFaultEndsTheCellAndIsNamed() throws CellFailure {
    assertThatThrownBy(() -> cells.run("int a = 1;\nint b = \"x\";\na = 2;"))
        .hasMessageContaining("incompatible types")
        .hasMessageEndingWith("int b = \"x\";\n        ^");
    assertThat(cells.run("a")).contains(1);
    assertThatThrownBy(() -> cells.run("if (a > 0) {")).hasMessageContaining("end of file");
    assertThatThrownBy(() -> cells.run("Tabel t = null;")).hasMessageContaining("Tabel");
    assertThatThrownBy(() -> cells.run("int early() { return late(); }\nearly()"))
        .hasMessageContaining("late()");
    assertThatThrownBy(() -> cells.run("Integer.parseInt(\"x\")"))
        .hasMessageContaining("at java.base/java.lang.Integer.parseInt")
        .hasMessageNotContaining("reflect");
    assertThatThrownBy(
            () -> cells.run("throw new org.triptych.formats.InputException(\"no such column\");"))
        .hasMessage("no such column");
  }

  @Test
  void theStatementAtTheCursorIsCompleted() {
    String cell = "var face = \"😀\";\nMath.flo\nint after = 1;";
    ReplacementOptions options = cells.complete(cell, 24);
    assertThat(options.getReplacements()).contains("floor(");
    assertThat(options.getSourceStart()).isEqualTo(21);
    assertThat(cells.signatures("Math.floor(", 11)).contains("double Math.floor(double");
  }
}
