package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.util.Locale;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.formats.ResultTable;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description =
        "Show a run's verdicts or, with --details, its code, machine, parameters, data and steps.",
    footer = "%nExample:  triptych runs show reference")
final class ShowCommand extends Action {
  @Parameters(paramLabel = "RUN", description = RunsCommand.RUN)
  private String name;

  @Option(
      names = "--details",
      description = "Show how the run was made, as every other --format does.")
  private boolean details;

  @Mixin private Summary summary;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    Run run = new Runs(common.installation()).find(name);
    if (details || !output.forPeople()) {
      output.print(details(run));
      return;
    }
    Provenance made = run.provenance();
    common
        .out()
        .println(
            "Run "
                + run.id()
                + ", "
                + made.profile().name().toLowerCase(Locale.ROOT)
                + " profile, "
                + made.status().label()
                + (made.failure() == null ? "" : ": " + made.failure())
                + ". --details shows how it was made.");
    summary.print(run, common.out());
  }

  private ResultTable details(Run run) {
    ResultTable table = new ResultTable("kind", "name", "value");
    run.provenance().facts().forEach(fact -> table.add("run", fact.getKey(), fact.getValue()));
    table.add("run", "command", run.command());
    table.add("run", "report", run.folder().report().toString());
    run.provenance()
        .differences()
        .forEach(difference -> table.add("run", "unlike the paper", difference));
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      experiment
          .parameters()
          .values()
          .forEach((key, value) -> table.add("parameter", experiment.name() + "." + key, value));
      experiment
          .data()
          .forEach(
              (key, data) ->
                  table.add(
                      "data",
                      experiment.name() + "." + key,
                      data.label() + ", sha256 " + data.sha256()));
      experiment
          .programs()
          .forEach(
              (program, version) ->
                  table.add("program", experiment.name() + "." + program, version));
      experiment
          .packages()
          .forEach(
              (name, version) -> table.add("package", experiment.name() + "." + name, version));
    }
    run.provenance()
        .steps()
        .forEach(
            step ->
                table.add(
                    "step",
                    (step.experiment() + "/" + step.step() + " " + step.setting()).strip(),
                    step.outcome() + (step.oozieJob() == null ? "" : ", job " + step.oozieJob())));
    run.provenance().software().libraries().stream()
        .filter(
            library ->
                !output.forPeople()
                    || library.matches("(oozie-core|hadoop-common|spark-core|hbase-server).*"))
        .forEach(library -> table.add("library", "", library));
    return table;
  }
}
