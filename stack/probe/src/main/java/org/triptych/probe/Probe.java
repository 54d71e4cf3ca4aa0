package org.triptych.probe;

import org.triptych.formats.InputException;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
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
          case JAVA -> "the launcher runs " + java();
          case MAPREDUCE -> "a task ran on " + MapReduceProbe.run(out);
          case SPARK -> SparkProbe.run();
          case HBASE -> HbaseProbe.run(new Location(hbaseSite));
        };
    out.resolve("found.txt").write(found);
  }

  /** This process's Java, which must be 17. */
  static String java() {
    String found = "Java " + Runtime.version().feature() + " in " + System.getProperty("java.home");
    InputException.require(
        Runtime.version().feature() == 17,
        "a node runs " + found + "; name its Java 17 with java_home in the cluster's file");
    return found;
  }
}
