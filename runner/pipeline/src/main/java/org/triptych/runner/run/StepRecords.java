package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.graph.Step;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.reuse.StepStore;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.shell.Makes;

/** How far each step of a sweep point has come, and what software it ran with. */
final class StepRecords {
  private final SweepPoint point;
  private final Map<String, Provenance.StepRecord> records = new LinkedHashMap<>();
  private final Set<Environment> environments = new LinkedHashSet<>();

  StepRecords(SweepPoint point) {
    this.point = point;
    point
        .steps()
        .forEach(step -> put(step, Provenance.Status.UNFINISHED, Optional.empty(), false, null));
  }

  void failed(Step step, Failure failure) {
    put(
        step,
        failure.cause().equals(step.name()) ? Provenance.Status.FAILED : Provenance.Status.SKIPPED,
        Optional.empty(),
        false,
        failure);
  }

  Provenance.StepRecord of(String step) {
    return requireNonNull(records.get(step));
  }

  /** {@code earlier} says that another run made its output. */
  void done(Step step, StepStore.Entry entry, boolean earlier) {
    put(step, Provenance.Status.DONE, Optional.of(entry), earlier, null);
    ranWith(entry.environment());
  }

  void ranWith(Environment environment) {
    environments.add(new Environment(environment.programs(), environment.packages(), List.of()));
  }

  private void put(
      Step step,
      Provenance.Status status,
      Optional<StepStore.Entry> entry,
      boolean earlier,
      @Nullable Failure failure) {
    records.put(
        step.name(),
        new Provenance.StepRecord(
            point.resolved().name(),
            point.setting(),
            step.name(),
            Stream.concat(
                    step.after().stream(),
                    point.code().graph().fillingHbaseFor(step).stream().map(Step::name))
                .distinct()
                .toList(),
            status,
            entry.map(StepStore.Entry::key).orElse(null),
            entry.map(StepStore.Entry::oozieJob).orElse(null),
            entry.map(StepStore.Entry::seconds).orElse(null),
            entry.filter(any -> earlier).map(StepStore.Entry::made).orElse(null),
            failure,
            entry
                .filter(any -> point.command(step).isPresent())
                .map(done -> new Makes(point.unit(step)).among(done.changes()))
                .orElse(List.of())));
  }

  boolean isPending(Step step) {
    return requireNonNull(records.get(step.name())).status() == Provenance.Status.UNFINISHED;
  }

  List<Provenance.StepRecord> all() {
    return List.copyOf(records.values());
  }

  /** The experiment's record with the versions that these points' steps have run with so far. */
  static ExperimentRecord withVersions(ExperimentRecord experiment, List<StepRecords> points) {
    List<Environment> all =
        points.stream()
            .filter(each -> each.point.resolved().name().equals(experiment.name()))
            .flatMap(each -> each.environments.stream())
            .toList();
    return experiment.withVersions(
        joined(all.stream().map(Environment::programs)),
        joined(all.stream().map(Environment::packages)));
  }

  /** Two steps may have run with two versions of a thing. */
  private static Map<String, String> joined(Stream<Map<String, String>> versions) {
    Map<String, Set<String>> found = new TreeMap<>();
    versions.forEach(
        some ->
            some.forEach(
                (name, version) ->
                    found.computeIfAbsent(name, any -> new TreeSet<>()).add(version)));
    Map<String, String> joined = new TreeMap<>();
    found.forEach((name, all) -> joined.put(name, String.join(" and ", all)));
    return joined;
  }
}
