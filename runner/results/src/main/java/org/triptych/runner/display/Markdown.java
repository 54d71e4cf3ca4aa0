package org.triptych.runner.display;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text and tables in GitHub's Markdown. */
public final class Markdown {
  private Markdown() {}

  public static String text(String text) {
    return text.replaceAll("[\\\\`*\\[\\]<>|&$~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0")
        .replaceAll("\\p{Cc}+", " ");
  }

  /** Markdown has one row of headings, so each column gets all of its own. */
  public static String table(Display table) {
    StringBuilder text = new StringBuilder();
    table.above().forEach(line -> text.append(text(line)).append("\n\n"));
    text.append(
        line(
            table.columns().stream()
                .map(
                    column ->
                        text(
                            column.lines().stream()
                                .filter(line -> !line.isEmpty())
                                .collect(Collectors.joining(", "))))));
    text.append(line(table.columns().stream().map(column -> column.numeric() ? "--:" : "---")));
    for (int row = 0; row < table.rows().size(); row++) {
      if (table.startsAPanel(row)) {
        text.append(line(Stream.of("*" + text(table.rows().get(row).panel()) + "*")));
      }
      text.append(
          line(
              table.rows().get(row).cells().stream()
                  .map(
                      cell ->
                          text(
                              cell.text()
                                  + cell.verdict().map(verdict -> " " + verdict.sign()).orElse("")
                                  + cell.below().stream()
                                      .map(aside -> " (" + aside.text() + ")")
                                      .collect(Collectors.joining())))));
    }
    return text
        + (table.allNotes().isEmpty()
            ? ""
            : "\n" + text(String.join(" ", table.allNotes())) + "\n");
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
