package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.DataFinder;
import org.triptych.data.FolderChecksum;
import org.triptych.formats.InputException;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.claims.StepTables;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.RunResults;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.runner.reuse.StepStore;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.shell.LogEnd;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/**
 * The steps of one sweep point while they run: each is reused, or checked, stored and recorded as
 * it ends. Commands and workflows differ only in what starts them.
 */
final class PointRun {
  /** What the points of a run share. {@code jobs} is the most commands that run at once. */
  record Context(
      Installation installation,
      String runId,
      RunFolder folder,
      Workspace workspace,
      Site site,
      Progress progress,
      Observer observer,
      int jobs) {}

  /** Told of all that changes the run's record. */
  interface Observer {
    void submitted(String job) throws IOException;

    void stepEnded() throws IOException;

    /** Whether the engines have had all their workers so far. */
    boolean isSound();
  }

  /**
   * What is known of a step that has ended well, beside its output folder.
   *
   * @param changes what became of the files that it wrote or deleted in the experiment's folder
   * @param boundTo the number of the working folder that its files name, if they do
   */
  record Ending(
      @Nullable String oozieJob,
      double seconds,
      Map<String, String> changes,
      Environment environment,
      @Nullable Integer boundTo) {}

  final Context context;
  final SweepPoint point;
  final StepRecords records;
  final StepPlan plan;
  final Path folder;
  private final StepStore store;
  private final Map<String, StepStore.Entry> finished = new LinkedHashMap<>();

  /** The steps work in {@code folder}. */
  PointRun(Context context, SweepPoint point, StepRecords records, Path folder) throws IOException {
    this.context = context;
    this.point = point;
    this.records = records;
    this.folder = folder;
    store = StepStore.of(context.installation());
    plan =
        point.plan(
            context.installation(),
            entry -> !point.run().force() || entry.run().equals(context.runId()));
  }

  /** The folder that holds each step's output folder. */
  Path outputs() {
    return folder.resolve("steps").resolve(point.code().name());
  }

  Path output(String step) {
    return outputs().resolve(step);
  }

  /** The folder with the files that a step wrote into the experiment's folder. */
  Path changedFiles(String step) {
    return folder.resolve("changes").resolve(step);
  }

  /** Those of the steps that this one reads which have an output. */
  List<StepStore.Entry> readBy(Step step) {
    return step.reads().stream().flatMap(name -> Stream.ofNullable(finished.get(name))).toList();
  }

  Path log(Step step) {
    return context.folder().log(point.resolved().name(), point.setting(), step.name());
  }

  /** Puts the step's stored output in its place if the plan reuses it, and says whether it does. */
  boolean restore(Step step) throws IOException, InterruptedException {
    StepPlan.Decision decision = plan.decision(step);
    if (decision.entry().isEmpty() || !records.isPending(step)) {
      return false;
    }
    StepStore.Entry entry = decision.entry().get();
    Folders.link(store.output(entry), output(step.name()));
    if (!entry.changes().isEmpty()) {
      Folders.link(store.changedFiles(entry), changedFiles(step.name()));
    }
    context.folder().keepLog(store.log(entry), log(step));
    finished.put(step.name(), entry);
    records.done(step, entry, !entry.run().equals(context.runId()));
    keepMade(step);
    if (!step.name().contains("/")) {
      context.progress().stage(point.label(step.name()) + ": reused, " + decision.why());
    }
    return true;
  }

  /** Records a step's failure, and returns what to tell the user. */
  StepFailed failure(Step step, String name, String why, Optional<LogEnd> printed) {
    // An action's own message is all that it printed.
    boolean isCommand = point.command(step).isPresent();
    String said = context.workspace().inUsersTerms(why);
    Optional<String> error =
        (isCommand ? printed : Optional.of(new LogEnd(said.lines().toList())))
            .flatMap(LogEnd::error);
    records.failed(
        step,
        new Failure(
            step.name(),
            step.name(),
            isCommand ? LogEnd.withoutPaths(why) : "its action ended with an error",
            error.orElse(null)));
    return new StepFailed(
        "step "
            + point.label(name)
            + " failed: "
            + said
            + "\nLog: "
            + (Files.exists(log(step)) ? log(step) : context.folder().logs())
            + printed.map(LogEnd::shown).orElse(""));
  }

  private void keepMade(Step step) throws IOException, InterruptedException {
    Provenance.StepRecord record = records.of(step.name());
    for (String file : record.made()) {
      Path copy = context.folder().made(record, file);
      Files.createDirectories(requireNonNull(copy.getParent()));
      Disk.copy(output(step.name()).resolve(file), copy);
    }
  }

  /** Checks and stores a step that has ended well. */
  void keep(Step step, Ending ending) throws IOException, InterruptedException, StepFailed {
    Optional<String> altered =
        altered(point.command(step).isPresent() ? readBy(step) : finished.values());
    if (altered.isPresent()) {
      throw failure(step, step.name(), altered.get(), Optional.empty());
    }
    Disk.requireRoom(context.installation().home());
    Path output = Files.createDirectories(output(step.name()));
    StepStore.Entry entry =
        new StepStore.Entry(
            StepStore.FORMAT,
            point.code().name(),
            step.name(),
            plan.ingredients(step),
            FolderChecksum.of(output),
            ending.changes(),
            ending.environment(),
            context.runId(),
            ending.oozieJob(),
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            ending.seconds(),
            ending.boundTo());
    if (hasItsOutputs(entry) && plan.stillReceivesTheSame(step) && context.observer().isSound()) {
      store.save(entry, output, changedFiles(step.name()), log(step));
    }
    finished.put(step.name(), entry);
    plan.finished(step, entry.result());
    records.done(step, entry, false);
    keepMade(step);
    context.observer().stepEnded();
  }

  /** What has changed of the data and of these outputs, which steps may only read. */
  private Optional<String> altered(Collection<StepStore.Entry> outputs) throws IOException {
    for (DataFinder.Found data : point.resolved().data().values()) {
      if (!data.isUntouched()) {
        return Optional.of("the data " + data.path() + " changed while it ran");
      }
    }
    for (StepStore.Entry earlier : outputs) {
      Path output = output(earlier.step());
      if (!Files.isDirectory(output) || !FolderChecksum.of(output).equals(earlier.checksum())) {
        return Optional.of(
            "it changed the output of "
                + earlier.step()
                + ", which it may only read; let it work on a copy");
      }
    }
    return Optional.empty();
  }

  /** It wrote something, and every table that the experiment expects of it. */
  private boolean hasItsOutputs(StepStore.Entry entry) throws IOException {
    List<Path> expected =
        Stream.concat(
                point.experiment().facts().stream(),
                point.experiment().tables().stream()
                    .filter(table -> !table.optional())
                    .map(TableSpec::file))
            .filter(
                file -> Unit.stepOf(file).equals(Unit.stepOf(entry.step())) && file.contains("/"))
            .map(
                file ->
                    Optional.ofNullable(point.code().units().get(entry.step()))
                        .map(unit -> unit.name() + unit.expand(file.substring(file.indexOf('/'))))
                        .orElse(file))
            .map(this::output)
            .toList();
    return (!entry.changes().isEmpty() || !Folders.files(output(entry.step())).isEmpty())
        && expected.stream().allMatch(file -> file.toFile().length() > 0);
  }

  void judge(RunResults results, Provenance run) throws IOException {
    // A step may have reached an output that it does not read, or have failed after changing one.
    Optional<String> altered = altered(finished.values());
    if (altered.isPresent()) {
      throw new ServiceException("a step of " + point.label("") + " failed: " + altered.get());
    }
    try {
      Plan judged =
          run.experiment(point.resolved().name())
              .orElseThrow()
              .plan(point.swept(), run, records.all());
      results.add(judged, StepTables.in(outputs(), judged), records.all());
    } catch (InputException e) {
      throw new ServiceException(
          "the claims of " + point.label("") + " could not be judged: " + e.getMessage());
    }
  }
}
