package org.triptych.formats;

/** How large an input may be. Each is far above what ordinary files need. */
public final class Limits {
  public static final int LINE_CHARACTERS = 1_000_000;

  public static final int UNPACKED_GIGABYTES = 8;
  public static final int WORKBOOK_MEGABYTES = 512;
  public static final int RESULT_ROWS = 1_000_000;
  public static final int RESULT_CELLS = 10_000_000;
  public static final int PRINTED_CHARACTERS = 10_000_000;
  public static final int PRINTED_ROWS = 100_000;
  public static final int PRINTED_COLUMNS = 1_000;
  public static final int LOG_CHARACTERS = 100_000_000;
  public static final int COLUMNS = 16_384;
  public static final int NESTING = 50;
  public static final int UNITS = 10_000;
  public static final int SWEEP = 200;

  private Limits() {}
}
