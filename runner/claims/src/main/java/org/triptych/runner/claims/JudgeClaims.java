package org.triptych.runner.claims;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.base.Documents;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import picocli.CommandLine.Option;

/** The last step of every experiment: writes its tables, claims and headlines. */
public final class JudgeClaims extends Step {
  @Option(names = "--plan", required = true)
  private Location planFile;

  @Option(names = "--steps", required = true)
  private Location steps;

  public static void main(String[] args) {
    new JudgeClaims().execute(args);
  }

  @Override
  protected void run() throws IOException {
    Plan plan = Documents.read(planFile.source(), Plan.class);
    // Messages name a file as the experiment does, since the steps' folder will be gone.
    StepOutputs outputs =
        new StepOutputs(
            plan.experiment(),
            file -> new Source(file, steps.resolve(file).source().opener(), UTF_8));
    Verdicts verdicts = Verdicts.of(plan, outputs);
    write(plan, TableSpec.FACTS, outputs.facts());
    for (TableSpec spec : plan.experiment().tables()) {
      // A claim that needs its table has refused by now if that is missing.
      boolean judged =
          plan.experiment().claims().stream()
              .anyMatch(claim -> outputs.tablesOf(claim).contains(spec.name()));
      if (!(judged || spec.optional()) || steps.resolve(spec.from()).exists()) {
        write(plan, spec, outputs.table(spec.name()).toResultTable());
      }
    }
    out.resolve(Verdicts.CLAIMS).write(verdicts.claims());
    out.resolve(Verdicts.HEADLINES).write(verdicts.headlines());
  }

  private void write(Plan plan, TableSpec spec, ResultTable measured) throws IOException {
    out.resolve("tables/" + spec.name() + ".csv")
        .write(
            PaperBeside.join(
                measured, spec.published(), plan.dataOf(spec.data()), plan.topology()));
  }
}
