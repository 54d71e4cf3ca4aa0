package org.triptych.runner.run;

import java.io.IOException;
import java.util.List;

/** Holds a cluster's nodes to their share of the cores for as long as a timed step runs. */
final class NodeHold implements AutoCloseable {
  private final Site site;
  private final List<String> actions;
  private boolean held;

  NodeHold(Site site, SweepPoint point) {
    this.site = site;
    actions = site.holdsNodes() ? point.timedActions() : List.of();
  }

  /** The actions before which Oozie must wait for the hold. */
  List<String> actions() {
    return actions;
  }

  boolean isOn() {
    return held;
  }

  /**
   * Holds the nodes if a timed action is about to start or under way, and lets them go otherwise.
   */
  void follow(WorkflowJobs.State state) throws IOException, InterruptedException {
    set(
        state.heldAt().filter(actions::contains).isPresent()
            || state.steps().stream()
                .anyMatch(
                    step ->
                        !step.ended() && step.caller().isEmpty() && actions.contains(step.name())));
  }

  private void set(boolean wanted) throws IOException, InterruptedException {
    if (wanted != held) {
      site.hold(wanted);
      held = wanted;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      set(false);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
