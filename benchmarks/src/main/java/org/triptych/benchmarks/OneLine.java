package org.triptych.benchmarks;

/** The least that a JVM can do. */
public final class OneLine {
  private OneLine() {}

  public static void main(String[] args) {
    System.out.println("one line");
  }
}
