package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Any table, in any form that is read, comes back as it was written. */
class RoundTripTest {
  private static final List<String> NAMES = List.of("question", "answer", "id", "備考");
  private static final List<String> PIECES =
      List.of(
          ",",
          ";",
          "\t",
          "::",
          ":",
          "|",
          " ",
          "\"",
          "\"\"",
          "\n",
          "'",
          "\\",
          "{",
          "[",
          "<&>",
          "#",
          "a",
          "question",
          "007",
          "2.0",
          "1,5",
          "问题",
          "ｶﾅ",
          "😀",
          "é",
          "\u3000");

  enum Form {
    COMMA(","),
    SEMICOLON(";"),
    TAB("\t"),
    COLONS("::"),
    BAR("|"),
    JSON_LINES(""),
    WORKBOOK("");

    final String separator;

    Form(String separator) {
      this.separator = separator;
    }
  }

  enum Packing {
    PLAIN,
    GZIP,
    XZ,
    ZIP
  }

  @Property(seed = "1", tries = 600)
  void aTableReadsBackTheSame(@ForAll long seed, @ForAll Form form, @ForAll Packing packing)
      throws IOException {
    Random random = new Random(seed);
    List<String> names = NAMES.subList(0, 1 + random.nextInt(NAMES.size()));
    // Cells are read without the spaces around them, and empty rows are skipped.
    List<List<String>> rows =
        IntStream.range(0, random.nextInt(20) == 0 ? 80 : random.nextInt(6))
            .mapToObj(row -> names.stream().map(name -> text(random).strip()).toList())
            .filter(row -> !String.join("", row).isEmpty())
            .collect(Collectors.toCollection(ArrayList::new));
    rows.add(names.stream().map(name -> "last").toList());
    byte[] bytes = pack(packing, write(form, names, rows, random));

    List<String> notes = new ArrayList<>();
    Source source =
        new Source("pipe", () -> new ByteArrayInputStream(bytes), UTF_8).unzipped(List.of());
    List<List<String>> read = new ArrayList<>();
    try (TableReader table = new TableReader(source.onNotes(notes::add))) {
      Columns columns =
          new Columns(
              table,
              names.stream().map(name -> Field.required(name, name)).toList(),
              Columns.FirstRow.EITHER);
      table.forEach(
          row ->
              read.add(
                  IntStream.range(0, names.size()).map(columns::of).mapToObj(row::cell).toList()));
    } catch (InputException refused) {
      assertThat(notes).as(refused.getMessage()).isNotEmpty();
    }
    if (notes.isEmpty()) {
      assertThat(read).isEqualTo(rows);
    } else {
      // The one true ambiguity, of which the reader tells: a cell whose lines look like whole rows.
      assertThat(form).isIn(Form.TAB, Form.COLONS, Form.BAR);
      assertThat(rows)
          .anyMatch(
              row ->
                  row.stream().anyMatch(cell -> cell.contains("\n"))
                      && String.join(" ", row).contains(form.separator.substring(0, 1)));
    }
  }

  private static String text(Random random) {
    return random
        .ints(random.nextInt(6), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }

  private static byte[] write(Form form, List<String> names, List<List<String>> rows, Random random)
      throws IOException {
    if (form == Form.WORKBOOK) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      try (Workbook book = new Workbook(out, "test", "1.0")) {
        Worksheet sheet = book.newWorksheet("Sheet1");
        for (int row = 0; row <= rows.size(); row++) {
          for (int column = 0; column < names.size(); column++) {
            sheet.value(row, column, (row == 0 ? names : rows.get(row - 1)).get(column));
          }
        }
      }
      return out.toByteArray();
    }
    StringWriter text = new StringWriter().append(random.nextBoolean() ? "\uFEFF" : "");
    String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
    if (form == Form.JSON_LINES) {
      for (List<String> row : rows) {
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
          json.writeStartObject();
          for (int column = 0; column < names.size(); column++) {
            if (!row.get(column).isEmpty()) {
              json.writeStringField(names.get(column), row.get(column));
            }
          }
        }
        text.write(lineEnd);
      }
    } else {
      // Unquoted, a colon at the edge of a cell could not be told from the separator ::.
      QuoteMode quotes =
          form == Form.COLONS || random.nextBoolean() ? QuoteMode.ALL : QuoteMode.MINIMAL;
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setDelimiter(form.separator)
              .setRecordSeparator(lineEnd)
              .setQuoteMode(quotes)
              .build();
      try (CSVPrinter printer = new CSVPrinter(text, format)) {
        printer.printRecord(names);
        printer.printRecords(rows);
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  private static byte[] pack(Packing packing, byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (packing) {
          case PLAIN -> packed;
          case GZIP -> new GZIPOutputStream(packed);
          case XZ -> new XZOutputStream(packed, new LZMA2Options(0));
          case ZIP -> new ZipOutputStream(packed);
        }) {
      if (out instanceof ZipOutputStream zip) {
        zip.putNextEntry(new ZipEntry("table"));
      }
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
