package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.data.Catalogue;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.run.EarlierRun;
import org.triptych.runner.run.Progress;
import org.triptych.runner.run.Reproduction;
import org.triptych.runner.run.RunSettings;
import org.triptych.system.Installation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "resume",
    description = "Go on from a run's first unfinished step.",
    footer = "%nExample:  triptych runs resume latest")
final class ResumeCommand extends RunningCommand {
  @Parameters(paramLabel = "RUN", description = RunsCommand.RUN)
  private String name;

  private Optional<Runs.Note> note() throws IOException {
    Runs runs = new Runs(common.installation());
    return runs.note(runs.find(name).id());
  }

  @Override
  protected Optional<Path> clusterFile() throws IOException {
    return note().map(Runs.Note::cluster).map(Path::of);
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
    Reproduction reproduction =
        new Reproduction(
            installation,
            mended(
                    RunSettings.repeating(
                        installation, EarlierRun.located(installation, run), Map.of()))
                .settle(installation, finder, earlier.forced(), clusterFile().map(Cluster::read)),
            new Progress(common.err()));
    Provenance start = reproduction.describe(earlier.id(), Optional.of(earlier));
    new RepeatNotes(earlier, common).sayChanges(start);
    execute(reproduction, start, run.folder(), finder);
  }

  /** The user may have mended a command or a claim since the run stopped. */
  private RunSettings mended(RunSettings settings) throws IOException {
    List<Experiment> experiments = new ArrayList<>();
    for (Experiment earlier : settings.experiments()) {
      String file = earlier.file();
      experiments.add(
          file == null || earlier.steps().isEmpty()
              ? earlier
              : ExperimentFile.read(
                  common.installation(), file, Catalogue.of(common.installation()).names()));
    }
    return new RunSettings(
        experiments, settings.profile(), settings.overrides(), settings.repeated());
  }
}
