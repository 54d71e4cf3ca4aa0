package org.triptych.probe;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.triptych.formats.InputException;

/** A job of one task, which says what Java its executor has. */
final class SparkProbe {
  private SparkProbe() {}

  static String run() {
    try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
      InputException.require(
          spark.version().startsWith("3.5."),
          "Oozie starts Spark " + spark.version() + "; put the jars of Spark 3.5 in its sharelib");
      String java =
          spark
              .parallelize(List.of(1), 1)
              .map(
                  any ->
                      "Java "
                          + Runtime.version().feature()
                          + " in "
                          + System.getProperty("java.home"))
              .collect()
              .get(0);

      return "Spark " + spark.version() + " ran a task on " + Probe.requireFit("an executor", java);
    }
  }
}
