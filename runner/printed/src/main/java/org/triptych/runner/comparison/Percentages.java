package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;

/**
 * Where one table says % and the other does not, tells whether the other has shares or percentages.
 */
final class Percentages {
  private Percentages() {}

  /**
   * For such cells, the power of ten that takes ours to the paper's unit. A column has one, so a
   * single slip still shows.
   */
  static Map<PaperCells.Place, Integer> powers(
      PaperCells paper, Function<PaperCells.Place, Optional<OurCell>> partner) {
    Map<List<Integer>, List<PaperCells.Place>> columns = new HashMap<>();
    paper
        .cells
        .keySet()
        .forEach(
            place ->
                partner
                    .apply(place)
                    .filter(our -> isPercent(our) != paper.isPercent(place))
                    .ifPresent(
                        our ->
                            columns
                                .computeIfAbsent(
                                    List.of(place.column(), isPercent(our) ? -2 : 2),
                                    any -> new ArrayList<>())
                                .add(place)));
    Map<PaperCells.Place, Integer> powers = new HashMap<>();
    columns.forEach(
        (column, places) -> {
          int power = column.get(1);
          int votes =
              places.stream()
                  .mapToInt(
                      place ->
                          vote(
                              requireNonNull(paper.cells.get(place)),
                              partner.apply(place).orElseThrow(),
                              power))
                  .sum();
          places.forEach(place -> powers.put(place, votes > 0 ? power : 0));
        });
    return powers;
  }

  private static boolean isPercent(OurCell cell) {
    return cell.first().unit().equals("%") || PaperCells.saysPercent(cell.own.column());
  }

  /**
   * 1 if ours is nearer in size once it is scaled, -1 if it is nearer as it is, and 0 if the cell
   * cannot tell.
   */
  private static int vote(Cell printed, OurCell ours, int power) {
    Part part = printed.get(Part.VALUE).isPresent() ? Part.VALUE : Part.HIGH;
    double ratio =
        OurFigure.of(ours, part, 0, Term.DEVIATION)
            .map(
                our ->
                    Math.log10(
                        Math.abs(
                            printed.get(part).orElseThrow().value().doubleValue()
                                / our.value().doubleValue())))
            .orElse(Double.NaN);
    return Double.isFinite(ratio) ? Math.abs(ratio - power) < Math.abs(ratio) ? 1 : -1 : 0;
  }
}
