package org.triptych.data;

import org.triptych.formats.Source;

/**
 * A checksum of what a file says and not of how it is written. Implementations are found with
 * {@link java.util.ServiceLoader}.
 */
public interface ContentChecksum {
  /** What the catalogue's {@code content.kind} calls it. */
  String kind();

  /** Throws {@link org.triptych.formats.InputException} if the file is not of this kind. */
  String of(Source file);
}
