package org.triptych.itemcf.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.LocalEngine;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.RandomRatings;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Training;

@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Hadoop needs JDK 17 or 21")
class SparkEngineTest {
  private static JavaSparkContext spark;

  @BeforeAll
  static void start() {
    spark =
        new JavaSparkContext(
            new SparkConf()
                .setMaster("local[3]")
                .setAppName("test")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1"));
    spark.setLogLevel("ERROR");
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void sparkEqualsOneProcessTiesIncluded(int blocks, @TempDir Path folder) throws IOException {
    Random random = new Random(blocks);
    String lines =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    "u"
                        + random.nextInt(30)
                        + "\t"
                        + random.nextInt(25)
                        + "\t"
                        + random.nextInt(11) / 2.0
                        + "\t"
                        + random.nextInt(3)
                        + "\n")
            .collect(Collectors.joining());
    Path file = Files.writeString(folder.resolve("ratings.tsv"), lines);
    Holdout holdout = Holdout.share(blocks, 0.3);
    Training training = RandomRatings.training(random);
    Engine local =
        new LocalEngine(holdout.split(Ratings.read(Source.of(file))), Workers.allCores());
    Neighbours expected = local.train(training);

    try (SparkEngine engine =
        SparkRatings.read(spark, file.toUri().toString()).split(holdout, blocks)) {
      assertThat(engine.train(training)).usingRecursiveComparison().isEqualTo(expected);
      Interest interest = new Interest(expected, NeighboursOf.values()[blocks % 2]);
      assertThat(engine.test(interest, 5))
          .isNotEmpty()
          .usingRecursiveComparison()
          .isEqualTo(local.test(interest, 5));
      assertThat(engine.predict(expected)).isEqualTo(local.predict(expected));
    }
  }
}
