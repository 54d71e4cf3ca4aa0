package org.triptych.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables of results as programs write them. */
class ResultReaderTest {

  private static ResultTable read(String text) {
    return ResultReader.read(Source.ofText("t.csv", text), List.of("k", "v"), List.of("k"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "k,v\na,1.5\nb,NA\n",
        "\"\";\"k\";\"v\"\n\"1\";\"a\";1,5\n\"2\";\"b\";NA\n",
        "\"k\" \"v\"\n\"1\" \"a\" 1.5\n\"2\" \"b\" NA\n",
        "k\tv\n1\ta\t1.5\n2\tb\tNA\n",
        "# k v\na 1.5\nb NA\n",
        "# of k, v\n#\n# k,v\nk,v\na,1.5\n# warm, at last, now\nb,NA\n# the end\n",
        "Running ./b\n"
            + "Caches:\n"
            + "  L1 32 KiB (x2)\n"
            + "Load: 0.1, 0.2, 0.3\n"
            + "1\n"
            + "2\n"
            + "3\n"
            + "4\n"
            + "5\n"
            + "6\n"
            + "7\n"
            + "K,V\n"
            + "a,1.5\n"
            + "b,NA\n",
        "v\nk,v\na,1.5\nk,v\nb,NA\n"
      })
  void whatStandsAroundTheRowsMakesNoDifference(String text) {
    assertThat(read(text).columns()).containsExactly("k", "v");
    assertThat(read(text).rows()).containsExactly(List.of("a", "1.5"), List.of("b", "NA"));
  }

  @Test
  void anyNumberOfCommentsMayComeFirstAndLinesKeepTheirNumbers() {
    assertThat(read("# seed = 1, \"x\n".repeat(3000) + "k,v\na,1\n").records())
        .extracting(ResultRow::line)
        .containsExactly(3002L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"\",\"v\"\n\"age\",1\n\"dose\",2\n",
        "\"v\"\n\"age\" 1\n\"dose\" 2\n",
        "v\nage\t1\ndose\t2\n"
      })
  void rowNamesAreTheColumnWithoutAName(String text) {
    assertThat(read(text).rows()).containsExactly(List.of("age", "1"), List.of("dose", "2"));
    assertThat(read(text).columns()).containsExactly("", "v");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k;v a;0,25 b;12.480        | 12480
          k;v a;0,25 b;1.234,5       | 1234.5
          k;v a;0,25 b;1,234         | 1.234
          k;v a;0.25 b;1,234         | 1234
          k;v a;900 b;1,234          | 1,234
          k;v a;900 b;1.234          | 1.234
          k;w;v a;0,5;900 b;1;1,234  | 1.234
          """)
  void theOtherCellsSayWhatAPointOrACommaMeans(String rows, String last) {
    assertThat(read(rows.replace(' ', '\n')).records().get(1).text("v")).isEqualTo(last);
  }

  @Test
  void keysThatAreListsOrAddressesStayText() {
    assertThat(read("k;v\n128,256,512;0,5\n64,32;1\n192.168.100.200;2\n").records())
        .extracting(row -> row.text("k"))
        .containsExactly("128,256,512", "64,32", "192.168.100.200");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k,v,w 1,0.93,0.5 2,0.             | line 3: the row has 2 cells and the header 3
          k,v,w 1,0.9 2,0.8,0.5             | line 2: the row has 2 cells
          k,v 1,0.93 2,0.                   | line 3: "0." has no decimals
          k,v 1,0,5 2,0,7                   | line 2: the row has 3 cells
          ,acc,acc ,v,std k,, a,0.7,0.1     | the header has several rows
          k;w;v a;0,5;12.480                | line 2: other columns have decimal commas
          """)
  void whatCouldBeMisreadIsRefused(String rows, String cause) {
    assertThatThrownBy(() -> read(rows.replace(' ', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aRowMayLeaveOutARemark() {
    assertThat(read("k,v,remark\na,1,slow\nb,2\n").rows()).hasSize(2);
  }

  @Test
  void aTablePastTheLimitIsRefusedWhereItGetsThere() {
    int columns = 1000;
    String text =
        "k,v"
            + IntStream.range(2, columns).mapToObj(i -> ",c" + i).collect(Collectors.joining())
            + "\n"
            + ("a,1\n").repeat(Limits.RESULT_CELLS / columns + 5);

    assertThatThrownBy(() -> read(text))
        .hasMessageContainingAll("line 10002", "at most 1,000,000 rows and 10,000,000 cells");
  }

  @Test
  void jsonMayNestOnlyToTheLimit() {
    assertThatThrownBy(
            () -> read("{\"k\": 1, \"v\": 2}\n{\"k\": " + "[".repeat(60) + "]".repeat(60) + "}\n"))
        .hasMessageContainingAll("line 2", "at most 50 deep");
  }
}
