package org.triptych.steps;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.triptych.formats.Lines;

/**
 * Keeps each finished measurement of a long step, so that a second attempt goes on from the last.
 */
public record Journal(Optional<Location> folder) {
  /**
   * The figures that an earlier attempt kept under this name, or else those of this measurement.
   */
  public double[] once(String name, Callable<double[]> measurement) throws Exception {
    Optional<Location> entry = folder.map(place -> place.resolve(name));
    if (entry.isPresent() && entry.get().exists()) {
      System.err.println("Kept from an earlier attempt: " + name);
      return Lines.all(entry.get().source()).stream().mapToDouble(Double::parseDouble).toArray();
    }
    double[] figures = measurement.call();
    if (entry.isPresent()) {
      entry
          .get()
          .writeAtOnce(
              DoubleStream.of(figures)
                  .mapToObj(Double::toString)
                  .collect(Collectors.joining("\n")));
    }
    return figures;
  }
}
