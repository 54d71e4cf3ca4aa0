package org.triptych.runner.run;

import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.triptych.formats.ResultTable;
import org.triptych.runner.graph.Step;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.system.Installation;

/** Says which steps a run would take and why, without running any. */
public final class DryRun {
  private DryRun() {}

  public static ResultTable of(Installation installation, ResolvedRun run) throws IOException {
    ResultTable table = new ResultTable("experiment", "setting", "step", "action", "why");
    Set<Map<String, String>> planned = new HashSet<>();
    for (SweepPoint point : SweepPoint.all(installation, run)) {
      StepPlan plan = point.plan(installation, entry -> !run.force());
      plan.decide();
      for (Step step : point.steps()) {
        StepPlan.Decision decision = plan.decision(step);
        // The ingredients stand in for the output that is not there yet.
        Map<String, String> ingredients = plan.ingredients(step);
        boolean runs = decision.action() != StepPlan.Action.REUSE;
        boolean shared =
            runs && step.alwaysRuns().isEmpty() && !step.usesHbase() && !planned.add(ingredients);
        if (runs) {
          plan.finished(step, ingredients.toString());
        }
        table.add(
            point.resolved().name(),
            point.setting(),
            step.name(),
            shared ? "reuse" : decision.action().name().toLowerCase(Locale.ROOT).replace('_', '-'),
            shared ? "shared with an earlier part of this run" : decision.why());
      }
    }
    return table;
  }
}
