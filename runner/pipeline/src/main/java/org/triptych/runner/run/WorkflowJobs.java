package org.triptych.runner.run;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Routing;
import org.triptych.stack.OozieServer;
import org.triptych.stack.Secret;
import org.triptych.stack.StandingServices;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** Submits workflows to an Oozie server and reads their state. */
public final class WorkflowJobs {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int ANSWER_MILLIS = 60_000;

  private final OozieClient client;
  private final String user;

  /**
   * A step that has started.
   *
   * @param caller the action whose sub-workflow it is in; empty if it is in none
   * @param application the id of its launcher
   * @param error Oozie's message if the step failed
   */
  record StepState(
      String caller,
      String name,
      String job,
      String application,
      boolean ended,
      Optional<String> error,
      double seconds) {}

  /**
   * A workflow's state, with its steps and those of its sub-workflows in the order they started.
   *
   * @param heldAt the node before which it is suspended
   */
  record State(boolean ended, boolean succeeded, Optional<String> heldAt, List<StepState> steps) {}

  /** A use of Oozie's client. */
  public interface Call<T> {
    T run(OozieClient client) throws OozieClientException;
  }

  public WorkflowJobs(String url, String secret, String user) {
    this(url, secret, user, Routing.DIRECT);
  }

  private WorkflowJobs(String url, String secret, String user, Routing route) {
    this.user = user;
    client =
        new OozieClient(url) {
          /** The stock client prints a stack trace when the server has gone. */
          @Override
          protected HttpURLConnection createRetryableConnection(URL address, String method)
              throws IOException {
            try {
              HttpURLConnection connection = createConnection(route.to(address), method);
              // A link that is cut may stay silent.
              connection.setConnectTimeout(ANSWER_MILLIS);
              connection.setReadTimeout(ANSWER_MILLIS);
              return connection;
            } catch (OozieClientException e) {
              throw new IOException(e);
            }
          }
        };
    client.setHeader(Secret.HEADER, secret);
  }

  /** A client of a cluster's Oozie. */
  static WorkflowJobs of(Access access) throws IOException {
    Cluster cluster = access.cluster();
    return new WorkflowJobs(cluster.oozie(), cluster.secret(), cluster.user(), access);
  }

  /** A client of the Oozie that {@code services start} started, if it runs. */
  public static Optional<WorkflowJobs> standing(Installation installation)
      throws IOException, InterruptedException {
    Optional<OozieServer> oozie = new StandingServices(installation).oozie();
    return oozie.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new WorkflowJobs(
                oozie.get().awaitAddress(),
                Secret.in(installation.secretFile()),
                System.getProperty("user.name")));
  }

  /** Oozie's mode, which is {@code NORMAL} when it takes jobs. */
  public String mode() {
    return call(oozie -> oozie.getSystemMode().name());
  }

  /** Starts a workflow or a coordinator, and returns its id. */
  public String submit(Map<String, String> properties) {
    Properties job = new Properties();
    job.put(OozieClient.USER_NAME, user);
    job.putAll(properties);
    return call(oozie -> oozie.run(job));
  }

  State state(String id) {
    WorkflowJob job = call(oozie -> oozie.getJobInfo(id));
    List<StepState> steps = new ArrayList<>();
    addSteps(job, "", steps);
    // Oozie suspends a workflow that it cannot take further without help.
    return new State(
        job.getStatus() != WorkflowJob.Status.RUNNING && job.getStatus() != WorkflowJob.Status.PREP,
        job.getStatus() == WorkflowJob.Status.SUCCEEDED,
        job.getActions().stream()
            .filter(
                action ->
                    job.getStatus() == WorkflowJob.Status.SUSPENDED
                        && action.getStatus() == WorkflowAction.Status.PREP)
            .map(WorkflowAction::getName)
            .findFirst(),
        steps);
  }

  /** Lets a suspended workflow go on, and returns its id. */
  String resume(String id) {
    return call(
        oozie -> {
          oozie.resume(id);
          return id;
        });
  }

  /** Makes a call that may safely be made twice, and waits out a short loss of the link. */
  <T> T patiently(Supplier<T> call, BooleanSupplier mayAnswerAgain, Consumer<String> say)
      throws InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    for (int attempt = 1; ; attempt++) {
      try {
        return call.get();
      } catch (ServiceException e) {
        if (!mayAnswerAgain.getAsBoolean() || Instant.now().isAfter(deadline)) {
          throw e;
        }
        if (attempt == 1) {
          say.accept(
              "Oozie does not answer; trying again for " + PATIENCE.toMinutes() + " minutes");
        }
        Thread.sleep(Math.min(5000, 250L * attempt));
      }
    }
  }

  private void addSteps(WorkflowJob job, String caller, List<StepState> steps) {
    for (WorkflowAction action : job.getActions()) {
      boolean isStep = !action.getType().matches(":.*|switch|sub-workflow");
      if (action.getType().equals("sub-workflow") && action.getExternalId() != null) {
        addSteps(
            call(oozie -> oozie.getJobInfo(action.getExternalId())),
            job.getParentId() == null ? action.getName() : caller,
            steps);
      } else if (action.getErrorMessage() != null ? !action.getType().equals(":KILL:") : isStep) {
        steps.add(step(job, caller, action));
      }
    }
  }

  private static StepState step(WorkflowJob job, String caller, WorkflowAction action) {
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
        caller,
        action.getName(),
        job.getId(),
        Objects.requireNonNullElse(action.getExternalId(), "none"),
        succeeded || failed,
        error,
        seconds);
  }

  /** Does nothing if the job has ended, or this server does not know it or has gone. */
  public void killIfRunning(String id) {
    try {
      client.kill(id);
    } catch (OozieClientException nothingToKill) {
      // Oozie says so in several ways.
    }
  }

  public <T> T call(Call<T> call) {
    try {
      return call.run(client);
    } catch (OozieClientException e) {
      throw new ServiceException("Oozie: " + e.getMessage(), e);
    }
  }
}
