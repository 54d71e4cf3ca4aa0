package org.triptych.runner.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.results.Provenance;

/** One line of progress for all the units of a step. */
final class UnitProgress {
  private final PointRun run;
  private final Map<String, Counts> steps = new LinkedHashMap<>();

  private static final class Counts {
    int all;
    int ran;
    int reused;
    int failed;
    int skipped;
    boolean begun;

    int ended() {
      return ran + reused + failed + skipped;
    }
  }

  UnitProgress(PointRun run) {
    this.run = run;
    run.point.steps().stream()
        .filter(UnitProgress::isUnit)
        .forEach(
            step -> steps.computeIfAbsent(Unit.stepOf(step.name()), any -> new Counts()).all++);
  }

  private static boolean isUnit(Step step) {
    return !Unit.stepOf(step.name()).equals(step.name());
  }

  void started(Step step) {
    Counts counts = steps.get(Unit.stepOf(step.name()));
    if (counts == null) {
      run.context.progress().stage(run.point.label(step.name()));
    } else if (!counts.begun) {
      counts.begun = true;
      run.context.progress().stage(line(Unit.stepOf(step.name()), counts));
    }
  }

  void ended(Step step, boolean reused) {
    String name = Unit.stepOf(step.name());
    Provenance.Status status = run.records.of(step.name()).status();
    Counts counts = steps.get(name);
    if (counts == null) {
      if (status != Provenance.Status.DONE) {
        run.context.progress().stage(run.point.label(name) + ": " + status.label());
      }
      return;
    }
    switch (status) {
      case FAILED -> counts.failed++;
      case SKIPPED -> counts.skipped++;
      default -> {
        counts.reused += reused ? 1 : 0;
        counts.ran += reused ? 0 : 1;
      }
    }
    run.context
        .progress()
        .update(run.point.label(name), line(name, counts), counts.ended() == counts.all);
  }

  private String line(String name, Counts counts) {
    String kinds =
        Stream.of(
                counts.ran + " ran",
                counts.reused + " reused",
                counts.failed + " failed",
                counts.skipped + " skipped")
            .filter(kind -> !kind.startsWith("0"))
            .collect(Collectors.joining(", "));
    return run.point.label(name)
        + ": "
        + counts.ended()
        + " of "
        + counts.all
        + " units"
        + (kinds.isEmpty() ? "" : " (" + kinds + ")");
  }
}
