package org.triptych.runner.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.RunFolder;

/** Keeps a run's record up to date while its jobs run. */
final class Recorder {
  private static final int FEW_STEPS = 50;
  private final ResolvedRun run;
  private final RunFolder folder;
  private final Supplier<List<Provenance.StepRecord>> steps;
  private final Progress progress;
  private final List<String> jobs;

  /** The experiments whose cluster lost a worker. */
  private final Set<String> unsound = new HashSet<>();

  private Provenance record;
  private long notBefore = System.nanoTime();

  Recorder(
      ResolvedRun run,
      Provenance start,
      RunFolder folder,
      Supplier<List<Provenance.StepRecord>> steps,
      Progress progress) {
    this.run = run;
    this.folder = folder;
    this.steps = steps;
    this.progress = progress;
    record = start;
    jobs = new ArrayList<>(start.oozieJobs());
  }

  Provenance at(Provenance.Status status, @Nullable String failure) {
    return record.at(status, failure, jobs, steps.get());
  }

  void update(List<ExperimentRecord> experiments) {
    record = record.with(experiments);
  }

  /**
   * A dead worker can take minutes to be missed, so no step that ran on its cluster is above doubt.
   */
  List<Provenance.StepRecord> doubtfulSteps() {
    return steps.get().stream().filter(step -> unsound.contains(step.experiment())).toList();
  }

  private void write() throws IOException {
    Provenance now = at(Provenance.Status.UNFINISHED, null);
    folder.write(now);
    notBefore =
        System.nanoTime()
            + TimeUnit.MILLISECONDS.toNanos(
                now.steps().size() > FEW_STEPS ? now.steps().size() : 0);
  }

  PointRun.Observer of(String experiment, Site site) {
    return new PointRun.Observer() {
      @Override
      public void submitted(String job) throws IOException {
        jobs.add(job);
        write();
      }

      @Override
      public void stepEnded() throws IOException {
        // With a thousand units, writing the record would take longer than they do. The store has
        // what it lacks.
        if (System.nanoTime() >= notBefore) {
          write();
        }
      }

      @Override
      public boolean isSound() {
        if (!unsound.contains(experiment)) {
          note(experiment, site.losses());
        }
        return !unsound.contains(experiment);
      }
    };
  }

  /** The engines make up for a lost worker, which keeps the results but not the timings. */
  private void note(String experiment, List<String> losses) {
    if (!losses.isEmpty()) {
      String mishap =
          "The cluster was not whole during the run ("
              + String.join("; ", losses)
              + "), so its timings may be those of fewer nodes. No step is kept for reuse; mend the"
              + " cluster and run again.";
      progress.stage(mishap);
      record = record.withMishap(experiment, mishap);
      run.clusters().keySet().stream()
          .filter(other -> run.clusterOf(other).equals(run.clusterOf(experiment)))
          .forEach(unsound::add);
    }
  }
}
