package org.triptych.wordnet.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.Source;

class TextPairTest {
  private static List<List<String>> pairs(String text) {
    return TextPair.read(Source.ofText("pairs.csv", text), true).stream()
        .map(pair -> List.of(pair.first(), pair.second()))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\nx,y\n1,2",
        "a\tb\nx\ty\n1\t2\n",
        ",a,b\n0,x,y\n1,1,2\n",
        "qid1,qid2,question1,question2\n7,8,x,y\n9,10,1,2\n",
        "label;句子2;句子1\n0;y;x\n1;2;1\n",
        "a, b\n\"x\", \"y\"\n1, 2\n",
        "{\"s1\": \"x\", \"s2\": \"y\"}\n\n{\"s2\": 2, \"more\": [], \"s1\": 1}\n",
        "a::b\nx::y\n1::2\n",
        "a b\nx   y\n1 2\n",
        "a;b;c\nx;y;0,5\n1;2;1,5\n",
        "\uFEFFa,b\r\n\r\n\"x\",\"y\"\r\n,\r\n 1 , 2 \r\n",
        "My pairs\n\na,b\nx,y\n1,2\n",
        "My pairs,,\na,b,c\nx,y,0\n1,2,0\n",
        "Pairs, March\na\tb\nx\ty\n1\t2\n"
      })
  void readsTablesAsPeopleSaveThem(String text) {
    assertThat(pairs(text)).containsExactly(List.of("x", "y"), List.of("1", "2"));
  }

  @Test
  void quotedCellsHoldSeparatorsQuotesAndLineBreaks() {
    assertThat(pairs("a,b\n\"x,\"\"y\"\"\",\"1\n2\"\n5\" disc,z\n"))
        .containsExactly(List.of("x,\"y\"", "1\n2"), List.of("5\" disc", "z"));
  }

  @Test
  void strayQuotesBetweenTabsAreText() {
    assertThat(pairs("a\tb\n\"x\" said\t\"y\n")).containsExactly(List.of("\"x\" said", "\"y"));
  }

  @Test
  void aQuotationOverTwoRowsIsNotOneCell() {
    assertThat(pairs("a\tb\nx\t\"y\nz\tw\"\n"))
        .containsExactly(List.of("x", "\"y"), List.of("z", "w\""));
  }

  @Test
  void wordsOfTheDataAreNoHeader() {
    assertThat(pairs("x,y\nup,down\nleft,right\n"))
        .containsExactly(List.of("up", "down"), List.of("left", "right"));
  }

  @Test
  void unclearColumnsAreListedWithTheOption() {
    String text = "genre,src,dst\nnews,x,y\n";
    assertThatThrownBy(() -> pairs(text))
        .hasMessageContainingAll(
            "\"genre\", \"src\", \"dst\"", "--columns first=COLUMN,second=COLUMN");
    assertThat(
            TextPair.read(
                Source.ofText("p.csv", text).withColumns(List.of("second=src", "first=3")), true))
        .extracting(pair -> pair.first() + pair.second())
        .containsExactly("yx");
  }

  @Test
  void errorsNameFileAndLine() {
    assertThatThrownBy(() -> pairs("a,b\nx,y\n\nalone\n"))
        .hasMessageContaining("pairs.csv, line 4")
        .hasMessageContaining("alone");
    assertThatThrownBy(() -> pairs("a,b\nx,\"y\nz,w\n"))
        .hasMessageContaining("line 2")
        .hasMessageContaining("never closed");
    assertThatThrownBy(() -> pairs("a,b\nx,y,z\n"))
        .hasMessageContaining("line 2: the row has 3 cells");
    assertThatThrownBy(() -> pairs("[\n{\"s1\": 1,\n\"s2\": 2}]"))
        .hasMessageContaining("not JSON Lines");
    assertThatThrownBy(() -> pairs("x,y\n")).hasMessageContaining("--no-header");
  }

  @Test
  void bytesThatDoNotDecodeNameTheFlag(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("old.csv"), "a,b\n男人,女人\n".getBytes("GBK"));
    assertThatThrownBy(() -> TextPair.read(Source.of(file), true))
        .hasMessageContaining("old.csv")
        .hasMessageContaining("--encoding");
    assertThat(
            TextPair.read(Source.of(file).encodedAs(Charset.forName("GBK")), true).get(0).first())
        .isEqualTo("男人");
  }
}
