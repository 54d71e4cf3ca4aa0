package org.triptych.probe;

import org.triptych.formats.InputException;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import org.triptych.system.Jdk;
import picocli.CommandLine.Option;

/** Tries one engine of a cluster with the smallest job that uses it, and writes what it found. */
public final class Probe extends Step {
  private enum Engine {
    JAVA,
    MAPREDUCE,
    SPARK,
    HBASE
  }

  @Option(names = "--engine", required = true)
  private Engine engine;

  @Option(names = "--hbase-site")
  private String hbaseSite = "none";

  public static void main(String[] args) {
    new Probe().execute(args);
  }

  @Override
  protected void run() throws Exception {
    String found =
        switch (engine) {
          case JAVA ->
              "the launcher runs "
                  + requireFit(
                      "a node",
                      "Java "
                          + Runtime.version().feature()
                          + " in "
                          + System.getProperty("java.home"));
          case MAPREDUCE -> "a task ran on " + MapReduceProbe.run(out);
          case SPARK -> SparkProbe.run();
          case HBASE -> HbaseProbe.run(new Location(hbaseSite));
        };
    out.resolve("found.txt").write(found);
  }

  /** Returns {@code java}, which reads as in "Java 21 in /usr", if the engines run on it. */
  static String requireFit(String who, String java) {
    InputException.require(
        Jdk.runsEngines(Integer.parseInt(java.split(" ")[1])),
        who + " runs " + java + "; name its Java 17 or 21 with java_home in the cluster's file");
    return java;
  }
}
