package org.triptych.runner.run;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.triptych.system.Programs;

/**
 * Turns Ctrl-C into an interrupt of the thread that made it, and waits while that one tidies up.
 */
final class Interruption implements AutoCloseable {
  private static final long TIDY_SECONDS = 20;
  private final long patience;

  private final CountDownLatch tidied = new CountDownLatch(1);
  private final AtomicBoolean happened = new AtomicBoolean();

  Interruption(boolean destroysClusters) {
    patience = destroysClusters ? TimeUnit.MINUTES.toSeconds(Programs.TIDY_MINUTES) : TIDY_SECONDS;
    Thread owner = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(owner)));
  }

  private void interrupt(Thread owner) {
    if (tidied.getCount() > 0) {
      happened.set(true);
      owner.interrupt();
      try {
        tidied.await(patience, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  boolean happened() {
    return happened.get();
  }

  /** Ctrl-C reaches the servers too, so their failure may be noticed before the interrupt is. */
  void check() throws InterruptedException {
    if (Thread.interrupted() || happened()) {
      throw new InterruptedException();
    }
  }

  @Override
  public void close() {
    tidied.countDown();
  }
}
