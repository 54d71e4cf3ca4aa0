package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.commands.Output;
import org.triptych.data.DataFinder;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.run.Reproduction;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Mixin;

/** A command that runs experiments and prints their verdicts. */
abstract class RunningCommand extends Action {
  @Mixin protected Output output;
  @Mixin private Summary summary;

  protected abstract Optional<Path> clusterFile() throws IOException;

  @Override
  protected Optional<EngineProcess> engine() throws IOException {
    return clusterFile().map(Cluster::read).map(ClusterProcess::reaching);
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
            clusterFile());
    try {
      reproduction.run(start, folder);
    } catch (ServiceException e) {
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
    if (output.forPeople()) {
      summary.print(Run.open(folder.path()), common.out());
    } else {
      common.say("Report: " + folder.report());
      output.print(Run.open(folder.path()).claims().toResultTable());
    }
  }
}
