package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Downloads;
import org.triptych.commands.EngineProcess;
import org.triptych.data.DataFinder;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.run.DryRun;
import org.triptych.runner.run.EarlierRun;
import org.triptych.runner.run.Placement;
import org.triptych.runner.run.Reproduction;
import org.triptych.runner.run.ResolvedRun;
import org.triptych.runner.run.RunSettings;
import org.triptych.system.Installation;
import org.triptych.system.Programs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The main command. */
@Command(
    name = "reproduce",
    description = "Run the papers' experiments and judge their claims.",
    footer = "%nExample:  triptych reproduce itemcf --set k=10,20,40")
public final class ReproduceCommand extends RunningCommand {

  @Parameters(
      paramLabel = "PAPER",
      description =
          "A bundled paper, as named in experiments/, or an experiment file of your own (default:"
              + " all bundled papers).")
  private List<String> papers = List.of();

  @Mixin private RunOptions options;

  @Option(
      names = "--from",
      paramLabel = "RUN",
      description =
          "Compute a run or a crate again with its settings, and say what differs. Exit status 3 on"
              + " drift.")
  private @Nullable String from;

  @Option(
      names = "--fail-on",
      paramLabel = "WHAT",
      description =
          "With --from, what gives exit status 3: drift (the default), or verdict for a changed"
              + " verdict.")
  private @Nullable FailOn failOn;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder (default: a new one under results/runs).")
  private @Nullable Path out;

  @Option(
      names = "--dry-run",
      description = "Say which steps would run and why, and start nothing.")
  private boolean dryRun;

  @Option(names = "--force", description = "Reuse no earlier step.")
  private boolean force;

  @Option(names = "--run-id", hidden = true)
  private @Nullable String id;

  @Mixin private Downloads downloads;

  @Override
  protected Placement placement() {
    return options.placement();
  }

  @Override
  protected Optional<EngineProcess> engine() throws IOException {
    return super.engine().filter(any -> !dryRun);
  }

  private Optional<Run> earlier() throws IOException {
    InputException.require(
        from == null || (papers.isEmpty() && options.profile == null),
        "--from takes the papers and the profile from its run; leave them out");
    InputException.require(
        from != null || failOn == null,
        "--fail-on compares with an earlier run; name that with --from");
    return from == null
        ? Optional.empty()
        : Optional.of(new Runs(common.installation()).find(from));
  }

  private ResolvedRun resolve(Optional<Run> earlier, DataFinder finder)
      throws IOException, InterruptedException {
    earlier.ifPresent(run -> new RepeatNotes(run.provenance(), common).sayPrivateFiles());

    RunSettings settings =
        earlier.isPresent()
            ? RunSettings.repeating(
                common.installation(),
                EarlierRun.located(common.installation(), earlier.get()),
                options.settings)
            : options.runSettings(common.installation(), papers);
    List<String> code =
        earlier.isPresent() ? EarlierRun.usersCode(settings.experiments()) : List.of();
    if (!code.isEmpty()) {
      common.say(
          (dryRun ? "This would run" : "About to run")
              + ", with your rights:\n  "
              + String.join("\n  ", code));
    }

    checkNeeds(settings, dryRun);
    // A repeat that took stored steps would compare a result with itself.
    return settings.settle(
        common.installation(), finder, force || earlier.isPresent(), placement());
  }

  @Override
  protected void run() throws IOException, InterruptedException {
    Installation installation = common.installation();
    Optional<Run> earlier = earlier();
    DataFinder finder = common.dataFinder(downloads.cache(common));
    ResolvedRun resolved = resolve(earlier, finder);
    if (dryRun) {
      output.print(DryRun.of(installation, resolved));
      earlier.ifPresent(this::sayHowToRepeatTheRest);
      return;
    }
    String runId = id == null ? Reproduction.newId() : id;
    Path place =
        out == null ? installation.runs().resolve(runId) : out.toAbsolutePath().normalize();
    RunFolder folder = new RunFolder(place).requireUsable();
    Reproduction reproduction = reproduction(resolved, finder);
    Provenance start = reproduction.describe(runId, Optional.empty());
    if (earlier.isPresent()) {
      InputException.require(
          !place.equals(earlier.get().folder().path()),
          place + " is the run to repeat; choose another --out");
      new RepeatNotes(earlier.get().provenance(), common).sayChanges(start);
    }
    try {
      execute(reproduction, start, folder, finder);
    } finally {
      // Also after a failure, of which a missing package is a likely cause.
      if (earlier.isPresent() && folder.exists() && folder.provenance().id().equals(runId)) {
        new RepeatNotes(earlier.get().provenance(), common).sayVersions(folder.provenance());
      }
    }
    if (earlier.isPresent()) {
      Diff diff = new Diff(earlier.get(), Run.open(place), false);
      status = diff.fails(Objects.requireNonNullElse(failOn, FailOn.DRIFT)) ? DRIFTED : 0;
      common.say(
          diff.conclusion()
              + " Details: triptych runs diff "
              + Programs.quoted(String.valueOf(from))
              + " "
              + start.id());
      sayHowToRepeatTheRest(earlier.get());
    }
  }

  private void sayHowToRepeatTheRest(Run earlier) {
    String option = earlier.provenance().placement();
    if (!option.isEmpty() && placement().equals(Placement.THIS_MACHINE)) {
      common.say(
          "Run "
              + earlier.id()
              + " took its timings on clusters, and one machine repeats only the rest. To repeat"
              + " those too: triptych reproduce --from "
              + Programs.quoted(String.valueOf(from))
              + option);
    }
  }
}
