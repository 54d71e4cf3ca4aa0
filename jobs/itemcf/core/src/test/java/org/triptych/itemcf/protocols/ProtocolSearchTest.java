package org.triptych.itemcf.protocols;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.LocalEngine;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Training;

class ProtocolSearchTest {
  private static final List<Integer> LENGTHS = List.of(3, 6);

  private final Ratings ratings = Ratings.read(Source.ofText("ratings.csv", lines()));

  private static String lines() {
    Random random = new Random(1);
    return IntStream.range(0, 1500)
        .mapToObj(
            i ->
                (1 + random.nextInt(60))
                    + ","
                    + 2 * (1 + random.nextInt(1 + random.nextInt(70)))
                    + ","
                    + (1 + random.nextInt(5))
                    + "\n")
        .collect(Collectors.joining());
  }

  private double[] alone(Protocol protocol) {
    return new SharedSplit(ratings, 1, List.of(protocol), LENGTHS, Workers.ONE).figures(protocol);
  }

  @Test
  void sharingSimilaritiesAndListsChangesNoFigure() {
    List<Protocol> grid = Protocol.grid(true);
    assertThat(grid).hasSize(1440).doesNotHaveDuplicates();
    List<Protocol> alike =
        grid.stream()
            .filter(
                protocol -> protocol.preparation().equals(new Protocol.Preparation(0.2, 3, true)))
            .toList();
    SharedSplit shared = new SharedSplit(ratings, 1, alike, LENGTHS, Workers.allCores());
    alike.forEach(
        protocol -> assertThat(shared.figures(protocol)).containsExactly(alone(protocol)));
  }

  @Test
  void thePapersOwnProtocolIsThePlainMethod() {
    Engine engine = new LocalEngine(Holdout.share(1, 0.25).split(ratings), Workers.ONE);
    Metrics plain = engine.metrics(engine.train(Training.paper(20)), NeighboursOf.HISTORY, 6);
    assertThat(
            alone(
                new Protocol(
                    new Protocol.Preparation(0.25, 0, false),
                    false,
                    20,
                    NeighboursOf.HISTORY,
                    false,
                    false,
                    false)))
        .endsWith(plain.precision(), plain.recall(), plain.coverage());
  }

  @Test
  void aPlantedProtocolComesFirstAndIsCheckedOnOtherSplits() {
    Protocol planted =
        new Protocol(
            new Protocol.Preparation(0.125, 4, true),
            true,
            10,
            NeighboursOf.CANDIDATE,
            true,
            true,
            true);
    double[] figures = alone(planted);
    ResultTable table = new ResultTable("l", "precision", "recall", "coverage");
    for (int i = 0; i < LENGTHS.size(); i++) {
      table.add(
          LENGTHS.get(i), "" + figures[3 * i], "" + figures[3 * i + 1], "" + figures[3 * i + 2]);
    }
    ProtocolSearch curve =
        new ProtocolSearch(ratings, table.records(), true, 1, 2, Workers.allCores());
    List<ResultRow> sorted = curve.protocols().records();
    assertThat(sorted.get(0).values())
        .containsExactly(
            "1",
            "0",
            "K with lists of 10",
            "0.125",
            "4",
            "log",
            "candidate",
            "largest",
            "averaged",
            "catalogue");
    assertThat(Double.valueOf(sorted.get(1).get("distance")))
        .as("every choice matters")
        .isPositive();
    assertThat(curve.freshSplits().records())
        .hasSize(10)
        .noneMatch(row -> row.get("seed").equals("1") || row.get("distance").equals("0"));
    assertThat(
            curve.choices().records().stream()
                .map(row -> Double.valueOf(row.get("variance_explained")))
                .toList())
        .isSortedAccordingTo(Comparator.reverseOrder())
        .allMatch(share -> share >= 0 && share < 1);
  }
}
