package org.triptych.itemcf.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Says every few seconds what a long command is doing. A short one says nothing. */
final class Stages implements AutoCloseable {
  private static final long SECONDS_BETWEEN = 4;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile String stage;

  Stages(String first, Consumer<String> say) {
    stage = first;
    Thread reporter = new Thread(() -> report(say));
    reporter.setDaemon(true);
    reporter.start();
  }

  void next(String name) {
    stage = name;
  }

  /** The lines grow rarer, so that an hour's work does not fill a log. */
  private void report(Consumer<String> say) {
    try {
      for (long seconds = SECONDS_BETWEEN, said = 0;
          !ended.await(seconds - said, TimeUnit.SECONDS);
          said = seconds, seconds += Math.max(SECONDS_BETWEEN, seconds / 4)) {
        say.accept("[" + seconds + " s] " + stage);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    ended.countDown();
  }
}
