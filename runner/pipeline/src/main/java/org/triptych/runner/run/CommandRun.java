package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.conda.CondaEnvironment;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.shell.FolderView;
import org.triptych.runner.shell.LogEnd;
import org.triptych.system.Folders;

/**
 * Runs a sweep point's commands as child processes, several at a time. One that fails stops only
 * those that come after it.
 */
final class CommandRun {
  private static final long TICK_MILLIS = 250;
  private static final long STOP_SECONDS = 15;
  private final PointRun run;
  private final StepInputs inputs;
  private final StepViews views;
  private final UnitProgress progress;
  private final Map<String, String> activation;
  private final Map<Integer, Bench> benches = new HashMap<>();
  private final Map<Integer, Step> busy = new HashMap<>();
  private final Set<String> decided = new HashSet<>();
  private final List<Step> waiting;
  private final List<String> failures = new ArrayList<>();

  CommandRun(PointRun run) throws IOException, InterruptedException {
    this.run = run;
    inputs = new StepInputs(run.point);
    views = new StepViews(run);
    progress = new UnitProgress(run);
    waiting = new ArrayList<>(run.point.steps());
    Optional<CondaEnvironment> conda = run.point.code().conda();
    activation = conda.isPresent() ? conda.get().variables() : Map.of();
    Folders.delete(run.folder);
  }

  /** Returns a message for each step that failed. */
  List<String> run() throws IOException, InterruptedException {
    views.patch(bench(1));
    ExecutorService threads = Executors.newCachedThreadPool();
    CompletionService<Bench.Result> results = new ExecutorCompletionService<>(threads);
    try {
      for (startWhatCan(results); !busy.isEmpty(); ) {
        Future<Bench.Result> ended = results.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        run.context.progress().tick();
        if (ended != null) {
          end(ended.get());
          startWhatCan(results);
        }
      }
    } catch (ExecutionException e) {
      Throwables.throwIfInstanceOf(requireNonNull(e.getCause()), IOException.class);
      Throwables.throwIfUnchecked(e.getCause());
      throw new IOException(e.getCause());
    } finally {
      threads.shutdownNow();
      threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    }
    return failures;
  }

  private Bench bench(int number) throws IOException {
    if (!benches.containsKey(number)) {
      benches.put(number, new Bench(run.folder, number, activation));
    }
    return requireNonNull(benches.get(number));
  }

  /** In the file's order, as far as there is room. A timed step has the machine to itself. */
  @SuppressWarnings("FutureReturnValueIgnored") // The service hands each back once it has ended.
  private void startWhatCan(CompletionService<Bench.Result> results)
      throws IOException, InterruptedException {
    for (Iterator<Step> steps = waiting.iterator();
        steps.hasNext()
            && busy.size() < run.context.jobs()
            && busy.values().stream().noneMatch(run.point::isTimed); ) {
      Step step = steps.next();
      if (step.reads().stream()
          .anyMatch(earlier -> run.records.of(earlier).status() == Provenance.Status.UNFINISHED)) {
        continue;
      }
      if (decided.add(step.name()) && needsNoRun(step)) {
        steps.remove();
        continue;
      }
      if (run.point.isTimed(step) && !busy.isEmpty()) {
        return;
      }
      int number =
          run.readBy(step).stream()
              .flatMap(earlier -> Stream.ofNullable(earlier.boundTo()))
              .findFirst()
              .orElse(
                  IntStream.iterate(1, each -> each + 1)
                      .filter(each -> !busy.containsKey(each))
                      .findFirst()
                      .orElseThrow());
      if (busy.putIfAbsent(number, step) == null) {
        steps.remove();
        progress.started(step);
        views.joinTablesFor(step);
        Bench bench = bench(number);
        FolderView view = views.of(step);
        results.submit(() -> bench.run(run, inputs, step, view));
      }
    }
  }

  /** Skips or restores the step if it can, and says whether it did. */
  private boolean needsNoRun(Step step) throws IOException, InterruptedException {
    Optional<Failure> obstacle = obstacle(step);
    if (obstacle.isPresent()) {
      run.records.failed(step, obstacle.get().stopping(step.name()));
      run.plan.finished(step, "none");
    } else {
      // Only now, since a step before it may have written a file that it names.
      run.plan.decide(step);
    }
    boolean settled = obstacle.isPresent() || run.restore(step);
    if (settled) {
      progress.ended(step, true);
    }
    return settled;
  }

  /** A step goes on without failed units only where the file allows it, and some are left. */
  private Optional<Failure> obstacle(Step step) {
    Set<String> withOutput =
        run.readBy(step).stream()
            .map(earlier -> Unit.stepOf(earlier.step()))
            .collect(Collectors.toSet());
    return step.reads().stream()
        .flatMap(earlier -> Stream.ofNullable(run.records.of(earlier).failure()))
        .filter(
            failure ->
                !failure.isAllowedBy(run.point.experiment())
                    || !withOutput.contains(Unit.stepOf(failure.step())))
        .findFirst();
  }

  private void end(Bench.Result result) throws IOException, InterruptedException {
    Step step = result.step();
    busy.remove(result.bench().number);
    run.records.ranWith(result.ending().environment());
    try {
      if (result.failure().isPresent()) {
        throw run.failure(
            step, step.name(), result.failure().get(), Optional.of(LogEnd.of(run.log(step))));
      }
      Optional<String> data = views.dataAmong(result.ending().changes());
      if (data.isPresent()) {
        throw run.failure(
            step,
            step.name(),
            "it changed the data "
                + data.get()
                + ", which it may only read; let it write another file",
            Optional.empty());
      }
      run.keep(step, result.ending());
    } catch (StepFailed failed) {
      failures.add(String.valueOf(failed.getMessage()));
      run.plan.finished(step, "none");
      Folders.delete(run.output(step.name()));
    }
    progress.ended(step, false);
  }
}
