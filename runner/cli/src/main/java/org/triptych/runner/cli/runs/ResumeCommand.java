package org.triptych.runner.cli.runs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.data.Catalogue;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.data.FileChecksum;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.run.EarlierRun;
import org.triptych.runner.run.Placement;
import org.triptych.runner.run.Reproduction;
import org.triptych.runner.run.RunSettings;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Provider;
import org.triptych.system.Installation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "resume",
    description = "Run the steps of a run that failed or did not finish.",
    footer = "%nExample:  triptych runs resume latest")
final class ResumeCommand extends RunningCommand {
  @Parameters(paramLabel = "RUN", description = RunsCommand.RUN)
  private String name;

  private Optional<Runs.Note> note() throws IOException {
    Runs runs = new Runs(common.installation());
    return runs.note(runs.find(name).id());
  }

  @Override
  protected Placement placement() throws IOException {
    Optional<Runs.Building> asked = note().map(Runs.Note::clusters);
    Machines.Wishes wishes =
        asked
            .map(
                was ->
                    new Machines.Wishes(
                        was.provider() == null ? null : Provider.named(was.provider()),
                        was.network(),
                        was.cpusPerNode()))
            .orElse(Machines.Wishes.NONE);
    boolean builds = !new Runs(common.installation()).find(name).provenance().clusters().isEmpty();
    return new Placement(
        note().map(Runs.Note::cluster).map(Path::of), Optional.of(wishes).filter(any -> builds));
  }

  @Override
  protected void run() throws IOException, InterruptedException {
    Installation installation = common.installation();
    Run run = new Runs(installation).find(name);
    Provenance earlier = run.provenance();
    if (earlier.status() == Provenance.Status.DONE) {
      common.say(
          "Run " + run.id() + " has nothing left to do. Its report: " + run.folder().report());
      return;
    }
    DataFinder usual = common.dataFinder();
    DataFinder finder =
        new DataFinder(
            usual.catalogue(),
            DataFolders.of(
                installation, note().map(Runs.Note::data).map(Path::of).or(usual.folders()::given)),
            note().map(Runs.Note::offline).orElse(false) ? Optional.empty() : usual.downloads(),
            usual.progress());
    RunSettings settings =
        mended(
            earlier,
            RunSettings.repeating(installation, EarlierRun.located(installation, run), Map.of()));
    checkNeeds(settings, false);
    Reproduction reproduction =
        reproduction(settings.settle(installation, finder, earlier.forced(), placement()), finder);
    Provenance start = reproduction.describe(earlier.id(), Optional.of(earlier));
    new RepeatNotes(earlier, common).sayChanges(start);
    execute(reproduction, start, run.folder(), finder);
  }

  /** The user may have mended a command or a claim since the run stopped. */
  private RunSettings mended(Provenance run, RunSettings settings) throws IOException {
    List<Experiment> experiments = new ArrayList<>();
    for (Experiment earlier : settings.experiments()) {
      String file = earlier.file();
      experiments.add(
          file == null || earlier.steps().isEmpty()
              ? earlier
              : withItsLock(
                  ExperimentFile.read(
                      common.installation(), file, Catalogue.of(common.installation()).names()),
                  run.experiment(earlier.name()).orElseThrow()));
    }
    return new RunSettings(
        experiments, settings.profile(), settings.overrides(), settings.repeated());
  }

  /** The rest of the run gets the same packages, unless their list was mended too. */
  private static Experiment withItsLock(Experiment now, ExperimentRecord earlier)
      throws IOException {
    String list = now.setup().conda();
    boolean same =
        list != null
            && FileChecksum.withMode(Path.of(requireNonNull(now.file())).resolveSibling(list))
                .equals(earlier.files().get(list));
    return same ? now.locked(earlier.definition().setup().lock()) : now;
  }
}
