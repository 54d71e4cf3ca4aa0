package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.commands.Output;
import org.triptych.data.DataFinder;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.run.Placement;
import org.triptych.runner.run.Progress;
import org.triptych.runner.run.Reproduction;
import org.triptych.runner.run.ResolvedRun;
import org.triptych.runner.run.RunSettings;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Needs;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that runs experiments and prints their verdicts. */
abstract class RunningCommand extends Action {
  @Mixin protected Output output;
  @Mixin private Summary summary;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many commands may run at once (default: one for each core).")
  private int jobs = Runtime.getRuntime().availableProcessors();

  protected Reproduction reproduction(ResolvedRun run, DataFinder finder) throws IOException {
    return new Reproduction(
        common.installation(),
        run,
        new Reproduction.Means(jobs, finder.downloads().isEmpty()),
        new Progress(common.err()));
  }

  protected abstract Placement placement() throws IOException;

  @Override
  protected Optional<EngineProcess> engine() throws IOException {

    return placement().equals(Placement.THIS_MACHINE)
        ? Optional.empty()
        : Optional.of(ClusterProcess.WITH_HADOOP);
  }

  /**
   * Says what the papers' clusters will take, if the run is to build them, and makes sure that it
   * is there.
   */
  protected void checkNeeds(RunSettings settings, boolean dryRun)
      throws IOException, InterruptedException {
    Map<String, Machines> machines =
        placement().machines(common.installation(), settings.experiments());
    if (!machines.isEmpty()) {
      Needs needs = new Needs(List.copyOf(machines.values()));
      common.say(needs.describe(settings.profile()));
      if (dryRun) {
        needs.obstacles().forEach(common::warn);
      } else {
        needs.require();
      }
    }
  }

  protected void execute(
      Reproduction reproduction, Provenance start, RunFolder folder, DataFinder finder)
      throws IOException, InterruptedException {
    new Runs(common.installation())
        .remember(
            start.id(),
            folder,
            finder.folders().given(),
            finder.downloads().isEmpty(),
            placement().clusterFile(),
            placement()
                .papersClusters()
                .map(
                    wishes ->
                        new Runs.Building(
                            wishes.provider() == null ? null : wishes.provider().label(),
                            wishes.network(),
                            wishes.cpusPerNode())));
    try {
      reproduction.run(start, folder);
    } catch (ServiceException e) {
      if (folder.exists()
          && folder.provenance().id().equals(start.id())
          && !Run.open(folder.path()).verdicts().claims().isEmpty()) {
        printVerdicts(folder);
      }
      throw new ServiceException(
          e.getMessage()
              + "\nReport: "
              + folder.report()
              + (folder.exists() && folder.provenance().hasFinishedItsSteps()
                  ? "\nOnce the experiment's file is mended: triptych runs judge "
                  : "\nTo go on from here: triptych runs resume ")
              + start.id(),
          e);
    }
    if (!output.forPeople()) {
      common.say("Report: " + folder.report());
    }
    printVerdicts(folder);
  }

  private void printVerdicts(RunFolder folder) throws IOException {
    if (output.forPeople()) {
      summary.print(Run.open(folder.path()), common.out());
    } else {
      output.print(Run.open(folder.path()).claims().toResultTable());
    }
    common.out().flush();
  }
}
