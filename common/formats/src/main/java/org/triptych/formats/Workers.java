package org.triptych.formats;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Spreads independent tasks over threads, each thread with working memory of its own. */
public record Workers(int threads) {
  public static final Workers ONE = new Workers(1);

  public static Workers allCores() {
    return new Workers(Runtime.getRuntime().availableProcessors());
  }

  /** Runs tasks 0 to {@code count - 1}. Each thread asks {@code worker} once for its consumer. */
  public void forEach(int count, Supplier<IntConsumer> worker) {
    AtomicInteger next = new AtomicInteger();
    int batch = Math.max(1, Math.min(16, count / (threads * 16)));
    IntStream.range(0, Math.min(threads, count))
        .parallel()
        .forEach(
            thread -> {
              IntConsumer task = worker.get();
              for (int from = next.getAndAdd(batch); from < count; from = next.getAndAdd(batch)) {
                for (int i = from; i < Math.min(count, from + batch); i++) {
                  task.accept(i);
                }
              }
            });
  }
}
