package org.triptych.commands;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --format} option, and the printing of rows. */
public final class Output {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private static final JsonFactory JSON_WRITERS = new JsonFactory();

  private enum Format {
    TABLE,
    CSV,
    JSON,
    SPREADSHEET
  }

  @Spec(Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec spec;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table (the default), csv, json, or spreadsheet for CSV that is safe to open in one.")
  private Format format = Format.TABLE;

  public boolean forPeople() {
    return format == Format.TABLE;
  }

  public void print(ResultTable rows) throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    switch (format) {
      case TABLE ->
          aligned(
              Stream.concat(Stream.of(List.<Object>copyOf(rows.columns())), rows.rows().stream())
                  .toList(),
              out);
      case CSV -> rows.write(out);
      case SPREADSHEET -> rows.writeForSpreadsheet(out);
      case JSON -> json(rows, out);
    }
  }

  /** For rows that repeat their first columns: people get those once, above the rest. */
  public void printGrouped(ResultTable rows, int leading) throws IOException {
    int width = rows.columns().size();
    if (!forPeople() || leading == width) {
      print(rows);
      return;
    }
    PrintWriter out = spec.commandLine().getOut();
    List<Object> header = List.copyOf(rows.columns());
    rows.rows().stream()
        .collect(
            Collectors.groupingBy(
                row -> row.subList(0, leading), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (shared, group) -> {
              aligned(List.of(header.subList(0, leading), shared), out);
              aligned(
                  Stream.concat(Stream.of(header), group.stream())
                      .map(row -> row.subList(leading, width))
                      .toList(),
                  out);
              out.println();
            });
  }

  /** For a few rows of many columns: people get each row as a column. */
  public void printSideways(ResultTable rows) throws IOException {
    if (forPeople()) {
      List<List<Object>> lines =
          IntStream.range(0, rows.columns().size())
              .mapToObj(
                  column ->
                      Stream.concat(
                              Stream.<Object>of(rows.columns().get(column)),
                              rows.rows().stream().map(row -> row.get(column)))
                          .toList())
              .filter(line -> line.stream().skip(1).anyMatch(cell -> !cell.equals("")))
              .sorted(Comparator.comparing(line -> !line.get(0).equals("method")))
              .toList();
      aligned(lines, spec.commandLine().getOut());
    } else {
      print(rows);
    }
  }

  /** The rows as {@code --format json} prints them. */
  public static void json(ResultTable rows, PrintWriter out) throws IOException {
    JsonGenerator json = JSON_WRITERS.createGenerator(out).useDefaultPrettyPrinter();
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

  /** The first line is the header. A column with nothing below it is left out. */
  private static void aligned(List<List<Object>> cells, PrintWriter out) {
    List<List<String>> lines =
        cells.stream()
            .map(
                row ->
                    row.stream()
                        .map(cell -> CONTROL.matcher(ResultTable.text(cell)).replaceAll(" "))
                        .toList())
            .toList();
    int[] shown =
        IntStream.range(0, lines.get(0).size())
            .filter(
                i ->
                    lines.size() == 1
                        || lines.stream().skip(1).anyMatch(line -> !line.get(i).isEmpty()))
            .toArray();
    int[] widths = new int[lines.get(0).size()];
    lines.forEach(
        line -> Arrays.setAll(widths, i -> Math.max(widths[i], Terminal.width(line.get(i)))));
    for (List<String> line : lines) {
      out.println(
          Arrays.stream(shown)
              .mapToObj(i -> line.get(i) + " ".repeat(widths[i] - Terminal.width(line.get(i))))
              .collect(Collectors.joining("  "))
              .stripTrailing());
    }
  }
}
