package org.triptych.formats;

/** How text looks in a font of fixed width. */
public final class Terminal {
  private Terminal() {}

  /** Chinese and Japanese characters take two columns, half-width katakana one. */
  public static int width(String text) {
    return text.codePoints()
        .map(point -> point >= 0x2E80 && !(point >= 0xFF61 && point <= 0xFFDC) ? 2 : 1)
        .sum();
  }
}
