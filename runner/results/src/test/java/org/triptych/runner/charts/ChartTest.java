package org.triptych.runner.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Column;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.results.Table;

/** What a chart draws, read back from its SVG and its PDF. */
class ChartTest {
  private static Table table(String csv, String... keys) {
    return new Table(
        ResultTable.read(Source.ofText("t", csv))
            .withRoles(Stream.of(keys).map(key -> new Column(key, Column.Role.KEY)).toList()));
  }

  private static Chart logChart(String title, Series.Value... values) {
    return new Chart(
        title,
        "x",
        "y",
        true,
        List.of(),
        List.of(new Series("s", Series.Origin.MEASURED, 0, List.of(values))),
        "");
  }

  private static Elements drawn(Chart chart, String selector) {
    return Jsoup.parse(chart.svg(), Parser.xmlParser()).select(selector);
  }

  private static double[] heights(Element line) {
    return Stream.of(line.attr("points").split(" "))
        .mapToDouble(point -> Double.parseDouble(point.split(",")[1]))
        .toArray();
  }

  @Test
  void textAlongXGivesOneBarForEachName() {
    Chart chart =
        table("method,score\nforest,0.9\n<tree>,0.3\nworse,-0.3\n").chart("T", "method", "score");

    assertThat(drawn(chart, "text").eachText()).contains("forest", "<tree>", "0.9", "-0.3");
    List<Double> lengths =
        drawn(chart, "polygon").stream()
            .map(bar -> bar.attr("points").split("[ ,]"))
            .map(corners -> Double.parseDouble(corners[2]) - Double.parseDouble(corners[0]))
            .toList();
    assertThat(lengths).hasSize(3);
    assertThat(lengths.get(0)).isCloseTo(3 * lengths.get(1), within(0.5));
    assertThat(lengths.get(2)).isCloseTo(-lengths.get(1), within(0.5));
  }

  @Test
  void aWideLogarithmicAxisHasAFewLabelsThatAllDiffer() {
    List<String> labels =
        Axis.over(DoubleStream.of(1e-40, 1e9), true).ticks().stream().map(Axis::label).toList();

    assertThat(labels)
        .hasSizeBetween(4, 10)
        .doesNotHaveDuplicates()
        .doesNotContain("0")
        .contains("1", "1e-7");
  }

  @Test
  void anyValuesLieWithinAFewTicksWhoseLabelsDiffer() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      boolean log = random.nextBoolean();
      double least =
          Math.pow(10, random.nextDouble(-30, 30)) * (log || random.nextBoolean() ? 1 : -1);
      double most =
          least + Math.abs(least) * Math.pow(10, random.nextDouble(-9, 9)) * random.nextInt(3);
      List<Double> ticks = Axis.over(DoubleStream.of(least, most), log).ticks();

      assertThat(ticks.stream().map(Axis::label))
          .as("%s to %s", least, most)
          .hasSizeBetween(2, 10)
          .doesNotHaveDuplicates();
      assertThat(ticks.get(0)).isLessThanOrEqualTo(least + 1e-8 * Math.abs(least));
      assertThat(ticks.get(ticks.size() - 1)).isGreaterThanOrEqualTo(most - 1e-8 * Math.abs(most));
    }
  }

  @Test
  void aBarOnALogarithmicAxisRunsBetweenItsOwnEnds() {
    Chart chart =
        logChart(
            "T", new Series.Value(1, 100, 1, 1000, ""), new Series.Value(10, 100, -5, 1000, ""));
    List<Double> rules =
        drawn(chart, "polyline[stroke=#dddddd]").stream()
            .map(ChartTest::heights)
            .filter(ends -> ends[0] == ends[1])
            .map(ends -> ends[0])
            .toList();

    assertThat(rules).hasSize(4);
    // One that would pass 0 ends at the foot of the axis.
    assertThat(drawn(chart, "polyline[stroke=#0b62a4][stroke-width=1.0]"))
        .hasSize(2)
        .allSatisfy(bar -> assertThat(heights(bar)).containsExactly(rules.get(0), rules.get(3)));
  }

  @Test
  void aLongTitleIsBrokenIntoLinesAndKeepsItsSize() {
    String title = "The accuracy of every method on every data set, ".repeat(4).strip();
    List<String> lines =
        drawn(logChart(title, new Series.Value(1, 1, 0, "")), "text[font-size=14]").eachText();

    assertThat(lines).hasSizeGreaterThan(2);
    assertThat(String.join(" ", lines)).isEqualTo(title);
  }

  @Test
  void rowsThatShareAnXAreNotJoinedIntoOneLine() {
    String csv = "method,size,score\nA,1,1\nB,1,5\nA,2,2\nB,2,6\n";

    assertThat(table(csv, "method", "size").chart("T", "size", "score").series())
        .extracting(Series::label, series -> series.values().stream().map(Series.Value::y).toList())
        .containsExactly(
            tuple("score, method A", List.of(1.0, 2.0)),
            tuple("score, method B", List.of(5.0, 6.0)));
    assertThat(table(csv).chart("T", "size", "score").series()).hasSize(2);
    Chart unnamed = table(csv).select("size", "score").chart("T", "size", "score");
    assertThat(drawn(unnamed, "polyline[stroke=#0b62a4]")).isEmpty();
    assertThat(drawn(unnamed, "polygon")).as("four points and the legend's").hasSize(5);
  }

  @Test
  void aPdfHoldsItsFontAndItsText() throws IOException {
    try (PDDocument pdf =
        Loader.loadPDF(logChart("Loss at λ ≥ 1", new Series.Value(1, 1, 0, "")).pdf())) {
      PDResources resources = pdf.getPage(0).getResources();

      assertThat(new PDFTextStripper().getText(pdf)).contains("Loss at λ ≥ 1");
      assertThat(resources.getFontNames())
          .isNotEmpty()
          .allSatisfy(name -> assertThat(resources.getFont(name).isEmbedded()).isTrue());
    }
  }

  @Test
  void aClaimsPictureHasAScale() {
    String svg = new IntervalPicture("T", 0.29, 0.28, 0.3, 0.2074, 0.205, 0.21).svg();

    assertThat(Jsoup.parse(svg, Parser.xmlParser()).select("text").eachText())
        .contains("0.2", "0.25", "0.3");
  }
}
