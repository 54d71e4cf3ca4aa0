package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class WorkbookTest {
  private static Source source(byte[] bytes) {
    return new Source("book.xlsx", () -> new ByteArrayInputStream(bytes), UTF_8);
  }

  @Test
  void theSheetWithTheHeaderIsReadAsItIsShown() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(out, "test", "1.0")) {
      book.newWorksheet("About").value(0, 0, "Exported in March");
      Worksheet sheet = book.newWorksheet("Data");
      sheet.value(2, 0, "word1");
      sheet.value(2, 1, "word2");
      sheet.value(3, 0, 2.0);
      sheet.value(3, 1, 7);
      sheet.style(3, 1).format("000").set();
      sheet.value(4, 0, 4.5);
      sheet.value(4, 1, LocalDateTime.of(2024, 3, 1, 12, 0));
      sheet.style(4, 1).format("yyyy/m/d h:mm").set();
    }
    List<String> notes = new ArrayList<>();
    List<String> rows = new ArrayList<>();
    try (TableReader table = new TableReader(source(out.toByteArray()).onNotes(notes::add))) {
      new Columns(table, List.of(Field.required("word", "word1")), Columns.FirstRow.HEADER)
          .confirm();
      table.forEach(row -> rows.add(row.line() + ": " + String.join(" ", row.cells())));
    }
    assertThat(rows).containsExactly("4: 2 007", "5: 4.5 2024-03-01T12:00");
    assertThat(notes).singleElement().asString().contains("sheet \"Data\", one of 2");
  }

  @Test
  void oneThatUnpacksPastTheLimitIsRefused() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
      byte[] megabyte = new byte[1 << 20];
      for (int i = 0; i <= Limits.WORKBOOK_MEGABYTES; i++) {
        zip.write(megabyte);
      }
    }
    byte[] honest = out.toByteArray();
    byte[] understated = honest.clone();
    // The highest byte of the size in the archive's directory, which is its last 88 bytes.
    understated[honest.length - 88 + 27] = 0;
    assertThat(understated).isNotEqualTo(honest);
    for (byte[] bytes : List.of(honest, understated)) {
      assertThatThrownBy(() -> new TableReader(source(bytes)))
          .hasMessageContaining("unpacks to over");
    }
  }
}
