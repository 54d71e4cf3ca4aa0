package org.triptych.runner.comparison;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * What the user says of how the two tables belong together.
 *
 * @param rename the paper's label for one of ours, followed by :error, :low or :high if ours is
 *     that part of its cells
 * @param where keeps our rows with these values
 * @param paperRuns how many runs a printed figure is the mean of
 * @param keys our columns that say which row this is, besides those that evidently do
 * @param repeats our column that tells samples apart; by default one with a name such as seed
 */
public record Pairing(
    Map<String, String> rename,
    Set<Axis> byPosition,
    Map<String, Literal> where,
    int paperRuns,
    List<String> keys,
    Optional<String> repeats) {
  public static final Pairing BY_LABELS =
      new Pairing(Map.of(), Set.of(), Map.of(), 1, List.of(), Optional.empty());

  public Pairing {
    InputException.require(paperRuns >= 1, "the paper's number of runs is at least 1");
  }
}
