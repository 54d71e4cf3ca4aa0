package org.triptych.runner.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.ResultTable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --format} option, and the printing of rows. */
public final class Output {
  private enum Format {
    TABLE,
    CSV,
    JSON
  }

  @Spec(Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec spec;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), csv or json.")
  private Format format = Format.TABLE;

  public boolean forPeople() {
    return format == Format.TABLE;
  }

  public void print(ResultTable rows) throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    switch (format) {
      case TABLE -> aligned(rows, out);
      case CSV -> rows.write(out);
      case JSON -> json(rows, out);
    }
  }

  private static void json(ResultTable rows, PrintWriter out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    json.writeStartArray();
    for (List<Object> row : rows.rows()) {
      json.writeStartObject();
      for (int i = 0; i < row.size(); i++) {
        json.writeFieldName(rows.columns().get(i));
        String text = ResultTable.text(row.get(i));
        if (row.get(i) instanceof Number) {
          json.writeNumber(text);
        } else {
          json.writeString(text.isEmpty() ? null : text);
        }
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.flush();
    out.println();
  }

  private static void aligned(ResultTable rows, PrintWriter out) {
    List<List<String>> lines = new ArrayList<>(List.of(rows.columns()));
    rows.rows()
        .forEach(
            row ->
                lines.add(
                    row.stream()
                        .map(cell -> ResultTable.text(cell).replaceAll("\\p{Cc}", " "))
                        .toList()));
    int[] widths = new int[rows.columns().size()];
    lines.forEach(line -> Arrays.setAll(widths, i -> Math.max(widths[i], width(line.get(i)))));
    for (List<String> line : lines) {
      out.println(
          IntStream.range(0, widths.length)
              .mapToObj(i -> line.get(i) + " ".repeat(widths[i] - width(line.get(i))))
              .collect(Collectors.joining("  "))
              .stripTrailing());
    }
  }

  /** Chinese and Japanese characters take two columns of a terminal, half-width katakana one. */
  private static int width(String text) {
    return text.codePoints()
        .map(point -> point >= 0x2E80 && !(point >= 0xFF61 && point <= 0xFFDC) ? 2 : 1)
        .sum();
  }
}
