package org.triptych.runner.claims;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.TableSpec;

/**
 * What an experiment's steps measured, and the verdicts on it.
 *
 * @param tables by name, each beside the paper's figures; the facts come first
 */
public record JudgedTables(Map<String, ResultTable> tables, Verdicts verdicts) {
  /** {@code steps} holds each step's output folder. */
  public static JudgedTables of(Plan plan, Path steps) {
    // Messages name a file as the experiment does, since the steps' folder will be gone.
    StepOutputs outputs =
        new StepOutputs(
            plan.experiment(),
            file -> new Source(file, Source.of(steps.resolve(file)).opener(), UTF_8));
    Verdicts verdicts = Verdicts.of(plan, outputs);
    Map<String, ResultTable> tables = new LinkedHashMap<>();
    tables.put(TableSpec.FACTS.name(), besideThePaper(plan, TableSpec.FACTS, outputs.facts()));
    for (TableSpec spec : plan.experiment().tables()) {
      // A claim that needs its table has refused by now if that is missing.
      boolean judged =
          plan.experiment().claims().stream()
              .anyMatch(claim -> outputs.tablesOf(claim).contains(spec.name()));
      if (!(judged || spec.optional()) || Files.exists(steps.resolve(spec.from()))) {
        tables.put(
            spec.name(), besideThePaper(plan, spec, outputs.table(spec.name()).toResultTable()));
      }
    }
    return new JudgedTables(tables, verdicts);
  }

  private static ResultTable besideThePaper(Plan plan, TableSpec spec, ResultTable measured) {
    return PaperBeside.join(measured, spec.published(), plan.dataOf(spec.data()), plan.topology());
  }
}
