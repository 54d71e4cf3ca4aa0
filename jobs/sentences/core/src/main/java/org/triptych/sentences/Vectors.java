package org.triptych.sentences;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.StoredInput;
import org.triptych.formats.StoredOutput;
import org.triptych.formats.Workers;

/** The vectors of numbered sentences, as 16-bit whole numbers: half the size, and exact sums. */
public final class Vectors {
  public static final Vectors NONE = new Vectors("", 0, ByteBuffer.allocate(0));

  private static final int BATCH = 500;

  private static final int MOST_WITH_ANSWER = 500;
  private static final int FULL = Short.MAX_VALUE * Short.MAX_VALUE;

  private final String model;
  private final int size;
  private final ByteBuffer bytes;

  private Vectors(String model, int size, ByteBuffer bytes) {
    this.model = model;
    this.size = size;
    this.bytes = bytes;
  }

  /** Encodes the texts in batches on all cores, and tells {@code progress} how many are done. */
  public static Vectors of(List<String> texts, Encoder encoder, IntConsumer progress) {
    return of(texts, Collections.nCopies(texts.size(), ""), encoder, progress);
  }

  /** The same for questions, some with answers: people ask in the words of either. */
  public static Vectors of(
      List<String> texts, List<String> answers, Encoder encoder, IntConsumer progress) {
    int width = encoder.encode("").length;
    InputException.require(
        (long) texts.size() * width * Short.BYTES < Integer.MAX_VALUE,
        "the vectors would be over 2 GB; divide the corpus");
    ByteBuffer bytes = ByteBuffer.allocate(texts.size() * width * Short.BYTES);
    for (int from = 0; from < texts.size(); from += BATCH) {
      int first = from;
      int count = Math.min(BATCH, texts.size() - from);
      Workers.allCores()
          .forEach(
              count,
              () -> {
                ShortBuffer values = valuesOf(bytes);
                return i ->
                    values.put(
                        (first + i) * width,
                        vector(texts.get(first + i), answers.get(first + i), encoder));
              });
      progress.accept(from + count);
    }
    return new Vectors(encoder.name(), texts.size(), bytes);
  }

  private static ShortBuffer valuesOf(ByteBuffer bytes) {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
  }

  /** One sentence's vector, scaled to fill the range. */
  public static short[] vector(String text, Encoder encoder) {
    float[] raw = encoder.encode(MainlandWords.of(text));
    double length =
        Math.sqrt(IntStream.range(0, raw.length).mapToDouble(i -> (double) raw[i] * raw[i]).sum());
    short[] scaled = new short[raw.length];
    for (int i = 0; i < raw.length; i++) {
      scaled[i] = (short) Math.round(raw[i] / length * Short.MAX_VALUE);
    }
    return scaled;
  }

  /** Midway between the question alone and the question with the start of its answer. */
  private static short[] vector(String question, String answer, Encoder encoder) {
    short[] alone = vector(question, encoder);
    if (answer.isBlank()) {
      return alone;
    }
    String both = question + " " + answer;
    short[] answered =
        vector(
            both.substring(
                0,
                both.offsetByCodePoints(
                    0, Math.min(MOST_WITH_ANSWER, both.codePointCount(0, both.length())))),
            encoder);
    short[] mean = new short[alone.length];
    IntStream.range(0, mean.length).forEach(i -> mean[i] = (short) ((alone[i] + answered[i]) / 2));
    return mean;
  }

  /**
   * The cosine, or 0 if that is negative. With a midway vector {@code b}, it is the mean of the
   * cosines with its two ends.
   */
  public static double similarity(short[] a, short[] b) {
    // Rounding keeps a single sentence's vector this near to full length.
    int own = dot(b, b);
    return Math.max(
        0, dot(a, b) / Math.sqrt((double) dot(a, a) * (own > 0.999 * FULL ? own : FULL)));
  }

  /** No sum passes the square of the largest short by more than rounding, so an int holds it. */
  private static int dot(short[] a, short[] b) {
    int sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** The similarity of every sentence to this vector, by number. */
  public double[] similarities(short[] query, Workers workers) {
    double[] scores = new double[size];
    workers.forEach(
        size,
        () -> {
          ShortBuffer values = valuesOf(bytes);
          short[] stored = new short[query.length];
          return sentence -> {
            values.get(sentence * stored.length, stored);
            scores[sentence] = similarity(query, stored);
          };
        });
    return scores;
  }

  public boolean areFrom(Encoder encoder) {
    return model.equals(encoder.name());
  }

  static Vectors read(StoredInput in) {
    return new Vectors(in.text(), in.integer(), in.bytes());
  }

  void write(StoredOutput out) throws IOException {
    out.text(model);
    out.integer(size);
    out.bytes(bytes);
  }

  public boolean exist() {
    return size > 0;
  }
}
