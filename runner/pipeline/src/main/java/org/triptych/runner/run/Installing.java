package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.triptych.runner.conda.CondaEnvironment;
import org.triptych.runner.conda.CondaStore;
import org.triptych.runner.conda.Lock;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.shell.LogEnd;
import org.triptych.runner.shell.Shell;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** Gives an experiment its conda environment. */
record Installing(Installation installation, RunFolder run, Progress progress, boolean offline) {
  /** The code with its environment, if it names one. */
  ExperimentCode withEnvironment(ExperimentCode code, Experiment experiment)
      throws IOException, InterruptedException {
    String list = experiment.setup().conda();
    if (list == null) {
      return code;
    }
    Lock lock = new Lock(experiment.setup().lock());
    if (!lock.lines().isEmpty() && !lock.fitsThisMachine()) {
      progress.stage(
          experiment.name()
              + ": the run's lock is for another kind of machine, so "
              + list
              + " decides the versions");
    }
    CondaStore store = CondaStore.of(installation);
    Optional<CondaEnvironment> known = store.find(code.files().original(list), lock);
    if (known.isPresent()) {
      return code.in(known.get());
    }
    progress.stage(
        experiment.name() + ": installing " + (lock.fitsThisMachine() ? "the run's lock" : list));
    Path log = run.newLog(run.log(experiment.name(), "", RunFolder.ENVIRONMENT));
    Shell shell = new Shell(store.folder().resolve("shell"));
    return code.in(
        store.install(
            code.files().original(list),
            lock,
            offline,
            (line, folder) -> {
              if (shell
                  .run(new Shell.Command(line, folder, Map.of(), log, 0), progress::tick)
                  .isPresent()) {
                throw new ServiceException(
                    "the environment "
                        + list
                        + " could not be installed"
                        + (offline
                            ? " from the packages that are on this machine; leave out --offline"
                            : "")
                        + "\nLog: "
                        + log
                        + LogEnd.of(log).shown());
              }
            }));
  }
}
