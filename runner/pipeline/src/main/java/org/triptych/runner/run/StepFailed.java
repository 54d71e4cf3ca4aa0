package org.triptych.runner.run;

/** The message for the user when a step has failed. The run's record has the failure by then. */
final class StepFailed extends Exception {
  private static final long serialVersionUID = 1L;

  StepFailed(String message) {
    super(message);
  }
}
