package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.history.Change;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.runner.reuse.Pruning;
import org.triptych.runner.run.RunLock;
import org.triptych.runner.schedule.Schedules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on finished and unfinished runs. */
@Command(
    name = "runs",
    description = "List, compare, judge again, resume, export and prune runs.",
    subcommands = {
      RunsCommand.ListRuns.class,
      ShowCommand.class,
      RunsCommand.Compare.class,
      RejudgeCommand.class,
      ResumeCommand.class,
      ExportCommand.class,
      RunsCommand.Prune.class
    })
public final class RunsCommand extends Subcommand {
  static final String RUN = "A run's id or folder, a crate, 'latest' or 'reference'.";

  @Command(
      name = "list",
      description = "List the runs, oldest first.",
      footer = "%nExample:  triptych runs list")
  static final class ListRuns extends Action {
    @Mixin private Output output;

    @Override
    protected void run() throws IOException {
      ResultTable table =
          new ResultTable(
              "id",
              "status",
              "experiments",
              "profile",
              "reproduced",
              "not_reproduced",
              "contradictory",
              "not_comparable",
              "folder");
      for (Run run : new Runs(common.installation()).all(common::warn)) {
        table.add(
            run.id(),
            run.provenance().status().label(),
            String.join(" ", run.experiments()),
            run.provenance().profile().name().toLowerCase(Locale.ROOT),
            run.count(Verdict.REPRODUCED),
            run.count(Verdict.NOT_REPRODUCED),
            run.count(Verdict.CONTRADICTORY),
            run.count(Verdict.NOT_COMPARABLE),
            run.folder().path().toString());
      }
      output.print(table);
    }
  }

  @Command(
      name = "diff",
      description = "Compare two runs. Exit status 3 if a deterministic result differs.",
      footer = "%nExample:  triptych runs diff --same-data reference latest")
  static final class Compare extends Action {
    @Parameters(paramLabel = "RUN", arity = "2", description = RUN)
    private List<String> names;

    @Option(
        names = "--same-data",
        description = "Compare only the tables that were made from equal data.")
    private boolean sameData;

    @Option(
        names = "--fail-on",
        paramLabel = "WHAT",
        description =
            "drift (the default), or verdict for exit status 3 only if a verdict changed.")
    private FailOn failOn = FailOn.DRIFT;

    @Mixin private Output output;

    @Override
    protected void run() throws IOException {
      Runs runs = new Runs(common.installation());
      InputException.require(names.size() == 2, "diff takes two runs");
      Diff diff = new Diff(runs.find(names.get(0)), runs.find(names.get(1)), sameData);
      if (!output.forPeople() || !diff.changes().isEmpty()) {
        output.print(Change.table(diff.changes()));
      }
      common.out().flush();
      status = diff.fails(failOn) ? DRIFTED : 0;
      (output.forPeople() ? common.out() : common.err()).println(diff.conclusion(failOn));
    }
  }

  @Command(
      name = "prune",
      description = "Show what can go: old runs, and stored steps that no kept run needs.",
      footer = "%nExample:  triptych runs prune --keep 3 --yes")
  static final class Prune extends Action {
    @Option(
        names = "--keep",
        paramLabel = "N",
        description =
            "The newest runs to keep (default: 10). Baselines, runs placed with --out, other homes'"
                + " runs and runs with files of yours always stay.")
    private int keep = 10;

    @Option(names = "--yes", description = "Remove it.")
    private boolean yes;

    @Mixin private Output output;

    @Override
    protected void run() throws IOException {
      InputException.require(keep >= 0, "--keep must be at least 0");
      try (RunLock turn = RunLock.take(common.installation(), common::say)) {
        Pruning pruning =
            new Pruning(
                common.installation(), keep, new Schedules(common.installation()).baselines());
        ResultTable table = pruning.table();
        output.print(table);
        common.out().flush();
        pruning.spared().forEach(common::say);
        if (yes) {
          pruning.remove();
        }
        common.say(
            table.rows().isEmpty()
                ? "There is nothing to remove."
                : yes ? "Removed." : "Nothing was removed; add --yes to remove these.");
      }
    }
  }
}
