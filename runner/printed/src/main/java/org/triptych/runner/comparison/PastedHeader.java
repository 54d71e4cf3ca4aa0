package org.triptych.runner.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.printed.PrintedTable;

/** Divides a header that was pasted without its layout, where our own labels show how. */
final class PastedHeader {
  private static final int MOST_WORDS = 8;

  private PastedHeader() {}

  static PrintedTable divided(PrintedTable paper, ResultTable ours, Pairing pairing) {
    if (paper.unsplit().isEmpty()) {
      return paper;
    }
    Set<String> known =
        Stream.of(
                ours.columns().stream()
                    .flatMap(column -> Stream.of(column.split(PrintedTable.BETWEEN_HEADINGS))),
                pairing.rename().values().stream(),
                ours.records().stream()
                    .limit(10_000)
                    .flatMap(row -> row.values().stream())
                    .filter(cell -> !Figure.isNumber(cell)))
            .flatMap(labels -> labels)
            .flatMap(label -> Label.pieces(label).stream().limit(1))
            .collect(Collectors.toSet());
    int count = paper.columns().size() - paper.labels();
    List<List<String>> columns = new ArrayList<>(paper.columns());
    for (String line : paper.unsplit()) {
      List<String> headings = headings(List.of(line.split("\\s+")), known);
      for (int at = 1;
          at <= count && (headings.size() == count || headings.size() == count + paper.labels());
          at++) {
        columns.set(
            columns.size() - at,
            Stream.concat(
                    columns.get(columns.size() - at).stream(),
                    Stream.of(headings.get(headings.size() - at)))
                .toList());
      }
    }
    InputException.require(
        count == 1
            || pairing.byPosition().contains(Axis.COLUMNS)
            || columns.stream().skip(paper.labels()).noneMatch(List::isEmpty),
        "nothing shows which words of the paper's header \""
            + paper.unsplit().get(paper.unsplit().size() - 1)
            + "\" head each of its "
            + count
            + " columns; put two spaces between the headings");
    return paper.headed(columns);
  }

  /** The longest runs of words that are a label of ours, and what lies between them. */
  private static List<String> headings(List<String> words, Set<String> known) {
    List<String> headings = new ArrayList<>();
    int open = 0;
    for (int at = 0; at < words.size(); at++) {
      int start = at;
      OptionalInt end =
          IntStream.rangeClosed(at + 1, Math.min(words.size(), at + MOST_WORDS))
              .filter(to -> isLabel(String.join(" ", words.subList(start, to)), known))
              .max();
      if (end.isPresent()) {
        if (open < at) {
          headings.add(String.join(" ", words.subList(open, at)));
        }
        open = end.getAsInt();
        headings.add(String.join(" ", words.subList(at, open)));
        at = open - 1;
      }
    }
    if (open < words.size()) {
      headings.add(String.join(" ", words.subList(open, words.size())));
    }
    return headings;
  }

  private static boolean isLabel(String words, Set<String> known) {
    return Label.pieces(words).stream().limit(1).anyMatch(known::contains);
  }
}
