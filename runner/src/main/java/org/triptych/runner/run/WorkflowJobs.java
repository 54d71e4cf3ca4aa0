package org.triptych.runner.run;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.triptych.stack.Secret;
import org.triptych.stack.ServiceException;

/** Submits workflows to an Oozie server and reads their state. */
public final class WorkflowJobs {
  private final OozieClient client;

  /**
   * A step that has started.
   *
   * @param application the id of its launcher
   * @param error Oozie's message if the step failed
   */
  record StepState(
      String experiment,
      String name,
      String job,
      String application,
      boolean ended,
      Optional<String> error,
      double seconds) {
    String label() {
      return experiment + "/" + name;
    }
  }

  /** A workflow's state, with the steps of its sub-workflows in the order they started. */
  record State(boolean ended, boolean succeeded, List<StepState> steps) {}

  private interface Call<T> {
    T run() throws OozieClientException;
  }

  public WorkflowJobs(String url, String secret) {
    client =
        new OozieClient(url) {
          /** The stock client prints a stack trace when the server has gone. */
          @Override
          protected HttpURLConnection createRetryableConnection(URL address, String method)
              throws IOException {
            try {
              return createConnection(address, method);
            } catch (OozieClientException e) {
              throw new IOException(e);
            }
          }
        };
    client.setHeader(Secret.HEADER, secret);
  }

  /** Oozie's mode, which is {@code NORMAL} when it takes jobs. */
  public String mode() {
    return call(() -> client.getSystemMode().name());
  }

  String submit(Map<String, String> properties) {
    Properties job = client.createConfiguration();
    job.putAll(properties);
    return call(() -> client.run(job));
  }

  State state(String id) {
    WorkflowJob job = call(() -> client.getJobInfo(id));
    List<StepState> steps = new ArrayList<>();
    addSteps(job, job.getAppName(), steps);
    // Oozie suspends a workflow that it cannot take further without help.
    return new State(
        job.getStatus() != WorkflowJob.Status.RUNNING && job.getStatus() != WorkflowJob.Status.PREP,
        job.getStatus() == WorkflowJob.Status.SUCCEEDED,
        steps);
  }

  private void addSteps(WorkflowJob job, String experiment, List<StepState> steps) {
    for (WorkflowAction action : job.getActions()) {
      boolean isStep = action.getType().equals("java") || action.getType().equals("spark");
      if (action.getType().equals("sub-workflow") && action.getExternalId() != null) {
        addSteps(
            call(() -> client.getJobInfo(action.getExternalId())),
            job.getParentId() == null ? action.getName() : experiment,
            steps);
      } else if (action.getErrorMessage() != null ? !action.getType().equals(":KILL:") : isStep) {
        steps.add(step(job, experiment, action));
      }
    }
  }

  private static StepState step(WorkflowJob job, String experiment, WorkflowAction action) {
    boolean succeeded = action.getStatus() == WorkflowAction.Status.OK;
    boolean failed =
        Set.of("ERROR", "FAILED", "KILLED", "START_MANUAL", "END_MANUAL")
            .contains(action.getStatus().name());
    Optional<String> error =
        failed
            ? Optional.of(
                Objects.requireNonNullElse(action.getErrorMessage(), "its process was killed"))
            : Optional.empty();
    double seconds =
        action.getStartTime() == null || action.getEndTime() == null
            ? 0
            : (double)
                Duration.between(action.getStartTime().toInstant(), action.getEndTime().toInstant())
                    .toSeconds();
    return new StepState(
        experiment,
        action.getName(),
        job.getId(),
        Objects.requireNonNullElse(action.getExternalId(), "none"),
        succeeded || failed,
        error,
        seconds);
  }

  void kill(String id) {
    call(
        () -> {
          client.kill(id);
          return id;
        });
  }

  private static <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (OozieClientException e) {
      throw new ServiceException("Oozie: " + e.getMessage(), e);
    }
  }
}
