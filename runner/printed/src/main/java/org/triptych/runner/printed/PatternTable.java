package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;

/** Makes a table of any text: each match of a pattern is a row, and each named group a column. */
public final class PatternTable {
  private static final Pattern GROUP = Pattern.compile("(?<!\\\\)\\(\\?P?<(\\w+)>");
  private static final Pattern CLOSED = Pattern.compile("(.*\\d)[,;.]");

  private final List<String> columns;
  private final Pattern pattern;

  /** Names may have underscores and be written as in Python, neither of which Java allows. */
  public PatternTable(String written) {
    columns = GROUP.matcher(written).results().map(group -> group.group(1)).toList();
    InputException.require(
        !columns.isEmpty() && Set.copyOf(columns).size() == columns.size(),
        "a pattern needs a named group for each column, each with a name of its own, as in 'loss:"
            + " (?<loss>\\S+)'");
    try {
      pattern =
          Pattern.compile(
              GROUP
                  .matcher(written)
                  .replaceAll(group -> "(?<g" + columns.indexOf(group.group(1)) + ">"),
              Pattern.MULTILINE);
    } catch (PatternSyntaxException e) {
      throw new InputException("the pattern is no regular expression: " + e.getDescription(), e);
    }
  }

  public ResultTable read(Source source) {
    String text = source.start(Limits.LOG_CHARACTERS + 1);
    InputException.require(
        text.length() <= Limits.LOG_CHARACTERS,
        String.format(
            Locale.ROOT,
            "%s has over %,d characters; let a step shorten it",
            source.name(),
            Limits.LOG_CHARACTERS));
    List<PrintedTable.Row> rows = new ArrayList<>();
    long line = 1;
    int counted = 0;
    try {
      for (Matcher match = pattern.matcher(text); match.find(); ) {
        for (; counted < match.start(); counted++) {
          line += text.charAt(counted) == '\n' ? 1 : 0;
        }
        InputException.require(
            rows.size() < Limits.RESULT_ROWS,
            String.format(
                Locale.ROOT,
                "the pattern matches %s over %,d times",
                source.name(),
                Limits.RESULT_ROWS));
        rows.add(
            new PrintedTable.Row(
                line,
                "",
                IntStream.range(0, columns.size())
                    .mapToObj(at -> Objects.toString(match.group("g" + at), ""))
                    .map(PatternTable::cell)
                    .toList()));
      }
    } catch (StackOverflowError e) {
      throw new InputException(
          "the pattern repeats a group too often for "
              + source.name()
              + "; write (?s:.*?) for any text",
          e);
    }
    InputException.require(!rows.isEmpty(), "the pattern matches nothing in " + source.name());
    return new PrintedTable(
            "",
            0,
            columns.stream().map(List::of).toList(),
            List.of(),
            rows,
            List.of(),
            Decimals.areCommas(source.name(), rows, 0))
        .toResultTable(source.name());
  }

  /** In a sentence, a comma or a full stop may follow a figure. */
  private static String cell(String matched) {
    Matcher closed = CLOSED.matcher(Typography.tidy(matched));
    return closed.matches() && Grid.eitherWay(closed.group(1)).hasFigures()
        ? closed.group(1)
        : Typography.tidy(matched);
  }
}
