package org.triptych.runner.printed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;

/** Model-written tables in the layouts that journals use. */
class LayoutsTest {
  private static String read(String name, String text) {
    ResultTable table =
        new TableFile(Source.ofText(TableFile.fileOf(name), text), TableFile.choiceOf(name))
            .read()
            .requireReadable(name)
            .toResultTable(name);
    return Stream.concat(
            Stream.of(table.columns()),
            table.records().stream().map(row -> row.texts(table.columns())))
        .map(cells -> String.join("|", cells) + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void latexWithSpansPanelsAndNotes() {
    assertThat(
            read(
                "t.tex",
                """
                \\begin{table}\\caption{Wages}
                \\begin{tabular}{@{\\extracolsep{5pt}}lcc}
                \\\\[-1.8ex]\\hline
                 & \\multicolumn{2}{c}{\\textit{Log wage}} \\\\ \\cline{2-3}
                 & (1) & (2)\\\\ \\hline \\\\[-1.8ex]
                \\multicolumn{3}{l}{Panel A: Men} \\\\
                Education & 0.082$^{***}$ & $-$0.04\\sym{**} \\\\ % a comment & more
                 & (0.011) & (0.02) \\\\
                Fixed effects & No & Yes \\\\
                $R^2$ & \\textbf{0.31} & 12.5\\% \\\\ \\hline
                \\textit{Note:} & \\multicolumn{2}{r}{$^{*}$p$<$0.1} \\\\
                \\end{tabular}\\end{table}
                """))
        .isEqualTo(
            """
            panel||Log wage / (1)|Log wage / (2)
            Panel A: Men|Education|0.082*** (0.011)|-0.04** (0.02)
            Panel A: Men|Fixed effects|No|Yes
            Panel A: Men|R²|0.31|12.5%
            """);
  }

  @Test
  void textPastedFromAPdf() {
    assertThat(
            read(
                "t.txt",
                """
                Table 3: Accuracy on two data sets.
                Dev Test
                Model EM F1 EM F1
                GPT 2 80.1 ± 0.3 85.0 79.0 <.001
                BERT large 84.1 ± 0.2 90.9 - 1,204
                Note: means of 5 runs.
                """))
        .isEqualTo(
            """
            Model|Dev / EM|Dev / F1|Test / EM|Test / F1
            GPT 2|80.1 (0.3)|85.0|79.0|<0.001
            BERT large|84.1 (0.2)|90.9|-|1204
            """);
  }

  @Test
  void starsThatAPdfPutOnAnotherLineReturnToTheirFigures() {
    String table = "|(1)|(2)\nwt|-5.34*** (0.56)|-2.88** (0.90)\nR2|0.75|0.84\n";
    assertThat(read("t.txt", "(1) (2)\nwt −5.34∗∗∗\n−2.88∗∗\n(0.56) (0.90)\nR2\n0.75 0.84\n"))
        .isEqualTo(table);
    assertThat(
            read(
                "t.txt",
                """
                           (1)         (2)
                               ∗∗∗         ∗∗
                wt       −5.34       −2.88
                         (0.56)      (0.90)
                R2        0.75        0.84
                """))
        .isEqualTo(table);
  }

  @Test
  void htmlWithRowsAndColumnsThatSpan() {
    assertThat(
            read(
                "t.html#table 2",
                """
                <table><caption>Table 1</caption><tr><th>a<th>b<tr><td>x<td>1</table>
                <table><caption>Table 2</caption><thead><tr><th rowspan=2>Data<th rowspan=2>Method<th colspan=2>Error
                <tr><th>Train<th>Test</thead><tr><td rowspan=2>Iris<td>A<td>0.1<sup>a</sup><td>2&times;10<sup>-3</sup>
                <tr><td>B<td><b>0.3</b><td>0.4</table>
                """))
        .isEqualTo("Data|Method|Error / Train|Error / Test\nIris|A|0.1|0.002\nIris|B|0.3|0.4\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          t.csv | term,a,b/x,0.1,0.2/y,0.3.1,0.4 | line 3: cell 2 (a) is "0.3.1"
          t.txt | Term A B C/x 0.1 0.2 0.3/y 0.4 0.5/z 0.1 0.2 0.3 | line 3: "y 0.4 0.5" has 2 cells for 3 columns
          t.tex | \\begin{tabular}{ll}/a & b \\\\/x & 1.5 \\\\ | line 1: the table that begins here never ends
          t.tex | \\begin{tabular}{lll}/t & a & b \\\\/x & 1.5 & \\best \\\\/y & 1.5 & 2.5 \\\\/\\end{tabular} | line 3: cell 3 (b) is "\\best"
          t.json | {/"a": 1,/"b": } | line 3: this is not JSON
          t.txt | Only words here. | has no table
          """)
  void whatCannotBeReadIsRefusedByItsPlace(String name, String text, String message) {
    assertThatThrownBy(() -> read(name, text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(name)
        .hasMessageContaining(message);
  }

  @Test
  void aPatternMakesATableOfALog() {
    ResultTable table =
        new PatternTable("epoch (?<epoch>\\d+).*val_loss: (?P<val_loss>\\S+)")
            .read(Source.ofText("log", "start\nepoch 1 val_loss: 0.5,\nepoch 2 val_loss: 2e-3\n"));
    assertThat(table.records())
        .extracting(row -> row.line() + " " + row.name(table.columns()))
        .containsExactly("2 epoch=1 val_loss=0.5", "3 epoch=2 val_loss=2e-3");
    assertThatThrownBy(() -> new PatternTable("x(?<a>y)").read(Source.ofText("log", "nothing")))
        .hasMessage("the pattern matches nothing in log");
  }
}
