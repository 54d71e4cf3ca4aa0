package org.triptych.sentences.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Modules;
import org.triptych.sentences.Encoder;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.Vectors;

/** Loads the neural model, whose jars are on no class path until a command asks for it. */
final class NeuralModel {
  private static final long SECONDS_BETWEEN_REPORTS = 5;

  /** A native library belongs to one class loader, so a process has one encoder. */
  private static @Nullable Encoder loaded;

  private NeuralModel() {}

  static synchronized Encoder encoder() {
    if (loaded == null) {
      try {
        loaded = Encoder.load(Modules.load("jobs/sentences/neural"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return loaded;
  }

  /** The index with vectors. Making them is slow, so it reports its progress. */
  static SentenceIndex withVectors(SentenceIndex index, Consumer<String> say) {
    int size = index.texts().size();
    Encoder encoder = encoder();
    long start = System.nanoTime();
    long[] reported = {0};
    return index.with(
        Vectors.of(
            index.texts(),
            index.answers(),
            encoder,
            done -> {
              long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
              if (done == size) {
                say.accept("Encoded " + size + " sentences in " + seconds + " s.");
              } else if (reported[0] == 0 || seconds >= reported[0] + SECONDS_BETWEEN_REPORTS) {
                reported[0] = Math.max(1, seconds);
                say.accept(
                    "Encoded "
                        + done
                        + " of "
                        + size
                        + " sentences; about "
                        + seconds * (size - done) / done
                        + " s left.");
              }
            }));
  }
}
