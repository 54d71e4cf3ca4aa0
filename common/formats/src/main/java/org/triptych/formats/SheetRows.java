package org.triptych.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an {@code .xlsx} workbook. */
final class SheetRows implements Layout.Rows {
  private static final int MOST_BYTES = Limits.WORKBOOK_MEGABYTES << 20;
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");

  private final String file;
  private final Iterator<org.dhatim.fastexcel.reader.Row> rows;

  private SheetRows(String file, Sheet sheet) {
    this.file = file;
    rows = guarded(file, () -> sheet.openStream().iterator());
  }

  /** A layout for each visible sheet that has a row. */
  static List<Layout> layouts(Source source) {
    String file = source.name();
    byte[] packed;
    try (InputStream in = source.bytes()) {
      packed = in.readNBytes(MOST_BYTES + 1);
    } catch (IOException e) {
      throw source.failure(e);
    }
    List<Sheet> sheets =
        guarded(file, () -> open(file, packed).getSheets().toList()).stream()
            .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
            .toList();
    List<Layout> layouts = new ArrayList<>();
    for (Sheet sheet : sheets) {
      if (new SheetRows(file, sheet).next() != null) {
        layouts.add(
            new Layout(
                "sheet \""
                    + sheet.getName()
                    + "\""
                    + (sheets.size() > 1 ? ", one of " + sheets.size() : ""),
                Layout.top(new SheetRows(file, sheet)),
                () -> new SheetRows(file, sheet)));
      }
    }
    InputException.require(!layouts.isEmpty(), file + " is an empty workbook");
    return layouts;
  }

  /** The sizes that an archive declares may be false, so it is unpacked once to count. */
  private static ReadableWorkbook open(String file, byte[] packed) throws IOException {
    String tooLarge =
        file + " unpacks to over " + Limits.WORKBOOK_MEGABYTES + " MB; save the sheet as CSV";
    InputException.require(packed.length <= MOST_BYTES, tooLarge);
    try (ZipFile zip = new ZipFile(new SeekableInMemoryByteChannel(packed))) {
      long left = MOST_BYTES;
      byte[] buffer = new byte[1 << 16];
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        InputException.require(entry.getSize() <= left, tooLarge);
        try (InputStream in = zip.getInputStream(entry)) {
          for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            left -= count;
            InputException.require(left >= 0, tooLarge);
          }
        }
      }
      boolean hasFormats = zip.getEntry("xl/styles.xml") != null;
      return new ReadableWorkbook(
          new ByteArrayInputStream(packed), new ReadingOptions(hasFormats, false));
    }
  }

  /** The library reports damage by exceptions of any kind. */
  private static <T> T guarded(String file, Callable<T> work) {
    try {
      return work.call();
    } catch (InputException e) {
      throw e;
    } catch (Exception e) {
      throw new InputException(
          file + " is damaged, has a password, or is no .xlsx workbook; save it as CSV", e);
    }
  }

  @Override
  public @Nullable Row next() {
    while (guarded(file, rows::hasNext)) {
      Row row = guarded(file, () -> convert(rows.next()));
      if (row.width() > 0) {
        return row;
      }
    }
    return null;
  }

  private Row convert(org.dhatim.fastexcel.reader.Row row) {
    Objects.checkIndex(row.getCellCount(), Limits.COLUMNS + 1);
    String[] cells =
        row.stream().map(cell -> cell == null ? "" : text(cell)).toArray(String[]::new);
    return new Row(file, row.getRowNum(), cells);
  }

  /** A date becomes ISO text, and a number keeps the zeros that its format puts before it. */
  private static String text(Cell cell) {
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return ESCAPE
          .matcher(Objects.toString(cell.getValue(), ""))
          .replaceAll(
              code ->
                  Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
          .strip();
    }
    String format =
        LITERAL.matcher(Objects.toString(cell.getDataFormatString(), "")).replaceAll("");
    // These built-in formats of East Asian dates have no text.
    if (format.matches("(?i).*[ydh].*")
        || String.valueOf(cell.getDataFormatId()).matches("2[7-9]|3[0-6]|5[0-8]")) {
      return cell.asDate().toString().replaceFirst("T00:00$", "");
    }
    String plain =
        number.scale() == 0
            ? number.toString()
            : BigDecimal.valueOf(number.doubleValue()).stripTrailingZeros().toPlainString();
    return format.matches("0+") && plain.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain
        : plain;
  }
}
