package org.triptych.runner.schedule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figures;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** The verdicts and measures of a run that its slot keeps. */
final class RunFigures {
  private RunFigures() {}

  static Map<String, Integer> verdicts(Run run) {
    Map<String, Integer> verdicts = new LinkedHashMap<>();
    Stream.of(Verdict.values())
        .forEach(verdict -> verdicts.put(verdict.label(), run.count(verdict)));
    return verdicts;
  }

  /** Claims stand in for the headlines of an experiment that has none. */
  static List<Slot.Headline> headlines(Run run) {
    List<Slot.Headline> headlines = new ArrayList<>();
    for (String experiment : run.experiments()) {
      Table own = run.headlines().where("experiment", experiment);
      String id = own.rows().isEmpty() ? "claim" : "headline";
      for (Map<String, String> row : (own.rows().isEmpty() ? run.claims(experiment) : own).rows()) {
        String detail =
            (row.getOrDefault("case", "") + " " + row.getOrDefault("setting", "")).strip();
        headlines.add(
            new Slot.Headline(
                name(row, id),
                row.getOrDefault("statement", "") + (detail.isEmpty() ? "" : " [" + detail + "]"),
                row.getOrDefault("verdict", "")));
      }
    }
    return headlines;
  }

  static List<Slot.Figure> figures(Run run, Run baseline) {
    List<Slot.Figure> figures = new ArrayList<>();
    for (Provenance.ExperimentRecord experiment : run.provenance().experiments()) {
      List<Map<String, String>> earlier = baseline.claims(experiment.name()).rows();
      for (Map<String, String> claim : run.claims(experiment.name()).rows()) {
        Double value = number(claim, "measured");
        if (value != null) {
          String name = name(claim, "claim");
          boolean timed = experiment.definition().table(claim.getOrDefault("table", "")).timed();
          boolean differs =
              earlier.stream()
                  .filter(row -> name(row, "claim").equals(name))
                  .anyMatch(row -> !value.equals(number(row, "measured")));
          figures.add(
              new Slot.Figure(
                  name,
                  claim.getOrDefault("data", ""),
                  value,
                  number(claim, "low"),
                  number(claim, "high"),
                  timed,
                  !timed && differs));
        }
      }
    }
    return figures;
  }

  private static String name(Map<String, String> row, String id) {
    return (row.get("experiment") + " " + row.get(id) + " " + row.getOrDefault("setting", ""))
        .strip();
  }

  private static @Nullable Double number(Map<String, String> row, String column) {
    double value = Figures.number(row, column);
    return Double.isFinite(value) ? value : null;
  }
}
