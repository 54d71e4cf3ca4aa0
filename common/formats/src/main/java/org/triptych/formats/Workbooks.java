package org.triptych.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All the sheets of a workbook, for a reader that finds its own header. */
public final class Workbooks {
  private Workbooks() {}

  /** Up to so many rows of each visible sheet, by the words that name it. */
  public static Map<String, List<Row>> sheets(Source source, int most) {
    Map<String, List<Row>> sheets = new LinkedHashMap<>();
    for (Layout sheet : SheetRows.layouts(source)) {
      List<Row> rows = new ArrayList<>();
      Layout.Rows all = sheet.rows().get();
      for (Row row = all.next(); row != null && rows.size() < most; row = all.next()) {
        rows.add(row);
      }
      sheets.put(sheet.name(), rows);
    }
    return sheets;
  }
}
