package org.triptych.runner.run;

import java.util.List;
import java.util.Map;
import org.triptych.runner.data.DataChoice;
import org.triptych.runner.experiment.Profile;

/** What a run was: the content of its {@code run.json}. */
public record Provenance(
    int format,
    String id,
    String started,
    Status status,
    Profile profile,
    List<ExperimentRecord> experiments,
    List<StepRecord> steps) {
  static final int FORMAT = 1;

  /** How far a run came. */
  public enum Status {
    UNFINISHED,
    FAILED,
    DONE
  }

  /** One experiment's settings and data, by parameter. */
  public record ExperimentRecord(
      String name, String paper, Map<String, String> parameters, Map<String, DataChoice> data) {}

  /** One step that ended. */
  public record StepRecord(
      String experiment, String step, String oozieJob, boolean succeeded, double seconds) {}

  Provenance ended(Status outcome, List<StepRecord> ran) {
    return new Provenance(format, id, started, outcome, profile, experiments, ran);
  }
}
