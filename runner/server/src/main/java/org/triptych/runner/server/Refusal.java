package org.triptych.runner.server;

/** A request that gets no answer, with its HTTP status and the cause. */
final class Refusal extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int NO_TOKEN = 401;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int WRONG_METHOD = 405;
  static final int TOO_LARGE = 413;
  static final int BUSY = 503;

  private static final long serialVersionUID = 1L;

  final int status;

  Refusal(int status, String cause) {
    super(cause, null, false, false);
    this.status = status;
  }

  static void unless(boolean condition, int status, String cause) {
    if (!condition) {
      throw new Refusal(status, cause);
    }
  }
}
