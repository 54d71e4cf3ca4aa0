package org.triptych.runner.notebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.triptych.runner.notebook.Frames.frame;
import static org.triptych.runner.notebook.Frames.table;
import static tech.tablesaw.aggregate.AggregateFunctions.mean;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.dflib.jjava.jupyter.kernel.display.mime.MIMEType;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Column;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.results.Table;

/** Tables on their way through Tablesaw and onto the screen. */
class ViewsTest {
  private static final Table SCORES =
      new Table(
          ResultTable.read(
                  Source.ofText(
                      "scores",
                      """
                      set_k,data,p,id,y,y_sd,triptych_data
                      5,<iris>,0.5,007,1.2345678,0.1,a stand-in
                      5,<iris>,0.25,008,3,0.1,a stand-in
                      10,wine,0.5,009,NA,0.1,a stand-in
                      10,wine,0.5,010,4,0.1,a stand-in
                      """))
              .withRoles(
                  List.of(
                      new Column("set_k", Column.Role.SETTING, "k"),
                      new Column("y_sd", Column.Role.SPREAD, "y"),
                      new Column("triptych_data", Column.Role.PROVENANCE, Column.DATA))));

  private static String view(Object thing, MIMEType type) {
    return String.valueOf(Views.of(thing, new Renderer()).get(0).getData(type));
  }

  @Test
  void aTableShowsEveryColumnAndDigitAsText() {
    assertThat(view(SCORES, MIMEType.TEXT_HTML))
        .contains(">data</th>", ">y_sd</th>", "&lt;iris&gt;", ">1.2345678<", ">007<")
        .containsOnlyOnce("a stand-in");
    assertThat(view(SCORES, MIMEType.TEXT_PLAIN)).startsWith("| set_k | data | p |");
  }

  @Test
  void whatMadeTheRowsIsNamedAfterEveryStep() {
    assertThat(SCORES.keep("y").columns()).containsExactly("set_k", "y");
    assertThat(
            List.of(
                SCORES.select("y").first(1),
                SCORES.brief(),
                table(frame(SCORES).summarize("y", mean).by("data"))))
        .allSatisfy(table -> assertThat(table.source()).isEqualTo("a stand-in"));
    assertThat(SCORES.select("p", "y").chart("T", "p", "y").source()).isEqualTo("a stand-in");
  }

  @Test
  void rowsCanBeGroupedByAnyNumberAlsoAfterOtherSteps() {
    tech.tablesaw.api.Table frame = frame(SCORES);
    assertThat(table(frame.countBy("set_k")).values("set_k")).containsExactly("5", "10");
    Table means =
        table(
            frame
                .where(frame.doubleColumn("y").isGreaterThan(2))
                .sortOn("p")
                .copy()
                .summarize("y", mean)
                .by("p"));
    assertThat(means.toResultTable().rows())
        .containsExactly(List.of("0.25", "3"), List.of("0.5", "4"));
    assertThat(frame.summarize("y", mean).by("set_k", "p").countBy("set_k").rowCount())
        .isEqualTo(2);
  }

  @Test
  void aRescaledColumnDoesNotWearTheOldSpread() {
    tech.tablesaw.api.Table frame = frame(SCORES);
    frame.replaceColumn("y", frame.doubleColumn("y").multiply(100).setName("y"));
    assertThat(view(frame, MIMEType.TEXT_HTML)).contains(">300<", ">y_sd<").doesNotContain("±");
  }

  @Test
  void whatWasGroupedIsDrawnWithALineForEachGroup() throws IOException {
    Chart chart =
        table(frame(SCORES).summarize("y", mean).by("data", "p")).chart("T", "p", "Mean [y]");
    assertThat(chart.series())
        .extracting(Series::label)
        .containsExactly("Mean [y], data <iris>", "Mean [y], data wine");
    BufferedImage image =
        ImageIO.read(
            new ByteArrayInputStream(Base64.getDecoder().decode(view(chart, MIMEType.IMAGE_PNG))));
    assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
        .contains(0xff0b62a4, 0xffc2500a, 0xff000000);
    assertThat(table(frame(SCORES).countBy("data")).chart("T", "data", "Count").categories())
        .containsExactly("<iris>", "wine");
  }

  @Test
  void whatIsLackingOrLeftOutIsSaid() {
    Table neverMade = new Table(new ResultTable());
    assertThat(view(neverMade.where("a", 1).keep("b"), MIMEType.TEXT_PLAIN))
        .contains("did not make");
    assertThat(view(neverMade.chart("T", "a", "b"), MIMEType.TEXT_PLAIN)).contains("no figures");
    assertThatThrownBy(() -> SCORES.where("dat", "wine")).hasMessageContaining("data");
    ResultTable many = new ResultTable("n");
    IntStream.rangeClosed(0, Views.MOST_ROWS).forEach(many::add);
    assertThat(view(new Table(many), MIMEType.TEXT_HTML)).contains("first 1000 of 1001 rows");
  }
}
