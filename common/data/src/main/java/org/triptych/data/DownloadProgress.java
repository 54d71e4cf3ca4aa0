package org.triptych.data;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Says every few seconds how much has arrived and how long the rest will take. */
final class DownloadProgress {
  private static final long EVERY_NANOS = 3_000_000_000L;

  private final long size;
  private final LongSupplier nanoClock;
  private final Consumer<String> lines;
  private final long start;
  private long lastLine;
  private long arrived;

  /** {@code size} may be an estimate. */
  DownloadProgress(long size, LongSupplier nanoClock, Consumer<String> lines) {
    this.size = size;
    this.nanoClock = nanoClock;
    this.lines = lines;
    start = nanoClock.getAsLong();
    lastLine = start;
  }

  void add(int bytes) {
    arrived += bytes;
    long now = nanoClock.getAsLong();
    if (now - lastLine >= EVERY_NANOS && arrived > 0) {
      lastLine = now;
      long left = (long) Math.ceil((now - start) / 1e9 * (size - arrived) / arrived);
      lines.accept(
          arrived > size
              ? String.format(Locale.ROOT, "  %.1f MB", arrived / 1e6)
              : String.format(
                  Locale.ROOT,
                  "  %.1f of %.1f MB, %s left",
                  arrived / 1e6,
                  size / 1e6,
                  left < 120 ? left + " s" : Math.round(left / 60.0) + " min"));
    }
  }
}
