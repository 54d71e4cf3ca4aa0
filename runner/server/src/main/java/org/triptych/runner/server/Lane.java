package org.triptych.runner.server;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Limits the requests of one route. Each route has its own, so none can hold up another. */
final class Lane {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private final Semaphore admitted;
  private final Semaphore cores = new Semaphore(CORES, true);

  /** A part of a request's handling. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  Lane(int queue) {
    admitted = new Semaphore(capacity(queue));
  }

  static int capacity(int queue) {
    return CORES + queue;
  }

  /** Refuses at once if the queue is full. */
  void admit(Work work) throws IOException, InterruptedException {
    within(admitted, Duration.ZERO, work);
  }

  void onACore(Work work) throws IOException, InterruptedException {
    within(cores, LONGEST_WAIT, work);
  }

  private static void within(Semaphore places, Duration wait, Work work)
      throws IOException, InterruptedException {
    Refusal.unless(
        places.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS),
        Refusal.BUSY,
        "the server is busy; try again in a moment");
    try {
      work.run();
    } finally {
      places.release();
    }
  }
}
