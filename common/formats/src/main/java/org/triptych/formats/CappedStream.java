package org.triptych.formats;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What comes out of a compressed file, up to a limit. */
final class CappedStream extends FilterInputStream {
  private long left;

  CappedStream(InputStream in, long limit) {
    super(in);
    left = limit;
  }

  CappedStream(InputStream in) {
    this(in, (long) Limits.UNPACKED_GIGABYTES << 30);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    left -= Math.max(0, count);
    if (left < 0) {
      throw new IOException(
          "it unpacks to over " + Limits.UNPACKED_GIGABYTES + " GB; unpack it yourself");
    }
    return count;
  }
}
