package org.triptych.runner.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.triptych.runner.printed.TableFile;

/**
 * A table that is printed in any form and rounding is the same, and one planted change is found
 * where it is.
 */
class AnyFormTest {
  private static final List<String> ROWS =
      List.of(
          "Education",
          "Years of work",
          "Age 18-24",
          "Union member",
          "Model size",
          "log(wage)",
          "Urban × South");
  private static final List<String> COLUMNS = List.of("Men", "Women", "Pooled", "Rural", "Young");

  private enum Form {
    TABS,
    CSV,
    ALIGNED,
    PASTED,
    LATEX,
    MARKDOWN,
    HTML,
    JSON,
    STATA
  }

  private enum Dress {
    PLAIN,
    BRACKETS,
    PLUS_MINUS,
    BELOW,
    INTERVAL,
    PERCENT,
    POWER
  }

  @Property(seed = "27", tries = 500)
  void isTheSameButForAPlantedChange(@ForAll long seed, @ForAll Form form, @ForAll Dress dress) {
    Random random = new Random(seed);
    List<String> rows = some(ROWS, random);
    List<String> columns = some(COLUMNS, random);
    int decimals = 1 + random.nextInt(4);
    boolean below = dress == Dress.BELOW && form != Form.JSON;
    List<List<String>> lines = new ArrayList<>(List.of(line("Term", columns.stream())));
    List<String> ours = new ArrayList<>();
    for (String row : rows) {
      List<String> cells = new ArrayList<>();
      for (String column : columns) {
        double value = (random.nextBoolean() ? 1 : -1) * (1 + 98 * random.nextDouble());
        double error = 0.1 + random.nextDouble() / 10;
        cells.add(cell(dress, value, error, decimals, random));
        ours.add(
            String.join(
                ",",
                row.toLowerCase(Locale.ROOT),
                column,
                Double.toString(value),
                Double.toString(error),
                Double.toString(value - error),
                Double.toString(value + error)));
      }
      lines.add(line(row, cells.stream().map(cell -> below ? cell.split(" ")[0] : cell)));
      if (below) {
        lines.add(line("", cells.stream().map(cell -> cell.split(" ")[1])));
      }
    }
    TableFile paper = print(form, lines);
    int planted = random.nextInt(ours.size());
    Checked before = check(paper, ours, random);
    assertThat(before.differences()).as(paper.source().start(10_000)).isEmpty();
    assertThat(before.figures())
        .hasSize(
            ours.size()
                * switch (dress) {
                  case INTERVAL -> 3;
                  case BRACKETS, PLUS_MINUS, BELOW -> 2;
                  default -> 1;
                });
    String[] changed = ours.get(planted).split(",");
    changed[2] = Double.toString(1.5 * Double.parseDouble(changed[2]));
    ours.set(planted, String.join(",", changed));
    assertThat(check(paper, ours, random).differences())
        .containsExactly(
            rows.get(planted / columns.size())
                + ", "
                + columns.get(planted % columns.size())
                + ": large");
  }

  private static Checked check(TableFile paper, List<String> rows, Random random) {
    List<String> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, random);
    return Checked.of(
        paper,
        Checked.text(
            "ours.csv",
            "term,sample,estimate,std.error,conf.low,conf.high\n" + String.join("\n", shuffled)),
        Pairing.BY_LABELS);
  }

  private static List<String> some(List<String> all, Random random) {
    List<String> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, 2 + random.nextInt(all.size() - 1));
  }

  private static List<String> line(String label, Stream<String> cells) {
    return Stream.concat(Stream.of(label), cells).toList();
  }

  private static String cell(Dress dress, double value, double error, int decimals, Random random) {
    DoubleFunction<String> rounded =
        figure ->
            BigDecimal.valueOf(figure)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString()
                .replace("-", random.nextBoolean() ? "-" : "−");
    return switch (dress) {
      case PLAIN -> rounded.apply(value);
      case BRACKETS, BELOW ->
          rounded.apply(value) + "*".repeat(random.nextInt(4)) + " (" + rounded.apply(error) + ")";
      case PLUS_MINUS -> rounded.apply(value) + " ± " + rounded.apply(error);
      case INTERVAL ->
          rounded.apply(value)
              + " ["
              + rounded.apply(value - error)
              + ", "
              + rounded.apply(value + error)
              + "]";
      case PERCENT -> rounded.apply(100 * value) + "%";
      case POWER -> rounded.apply(1000 * value) + "×10⁻³";
    };
  }

  private static TableFile print(Form form, List<List<String>> lines) {
    Function<Function<List<String>, String>, String> each =
        printer -> lines.stream().map(printer).collect(Collectors.joining("\n", "", "\n"));
    return switch (form) {
      case TABS -> Checked.text("t.txt", each.apply(line -> String.join("\t", line)));
      case CSV ->
          Checked.text("t.csv", each.apply(line -> "\"" + String.join("\",\"", line) + "\""));
      case STATA ->
          Checked.text("t.csv", each.apply(line -> "=\"" + String.join("\",=\"", line) + "\""));
      case PASTED ->
          Checked.text(
              "t.txt",
              "Table 2: Results\n"
                  + each.apply(line -> String.join(" ", line).strip())
                  + "Notes: * p < 0.05.\n");
      case ALIGNED ->
          Checked.text(
              "t.txt",
              each.apply(
                  line ->
                      "%-15s".formatted(line.get(0))
                          + line.stream()
                              .skip(1)
                              .map("%34s"::formatted)
                              .collect(Collectors.joining())));
      case MARKDOWN ->
          Checked.text(
              "t.md",
              each.apply(line -> "| " + String.join(" | ", line) + " |")
                  .replaceFirst("\n", "\n" + "|---".repeat(lines.get(0).size()) + "|\n"));
      case HTML ->
          Checked.text(
              "t.html",
              "<table>"
                  + each.apply(line -> "<tr><td>" + String.join("</td><td>", line) + "</td></tr>")
                      .replaceAll("\\*+", "<sup>$0</sup>")
                      .replace("⁻³", "<sup>&minus;3</sup>")
                  + "</table>");
      case LATEX ->
          Checked.text(
              "t.tex",
              "\\begin{tabular}{l"
                  + "c".repeat(lines.get(0).size() - 1)
                  + "}\n\\toprule\n"
                  + each.apply(line -> String.join(" & ", line) + " \\\\")
                      .replace("%", "\\%")
                      .replace("±", "$\\pm$")
                      .replace("×10⁻³", "$\\times 10^{-3}$")
                      .replace("−", "$-$")
                      .replaceAll("\\*+", "\\$^{$0}\\$")
                      .replaceFirst("\n", "\n\\\\midrule\n")
                  + "\\bottomrule\n\\end{tabular}\n");
      case JSON ->
          Checked.text(
              "t.json",
              lines.stream()
                  .skip(1)
                  .map(
                      line ->
                          IntStream.range(0, line.size())
                              .mapToObj(
                                  at ->
                                      "\"" + lines.get(0).get(at) + "\": \"" + line.get(at) + "\"")
                              .collect(Collectors.joining(", ", "{", "}")))
                  .collect(Collectors.joining(",\n", "{\"rows\": [\n", "]}")));
    };
  }
}
