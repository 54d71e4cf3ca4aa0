package org.triptych.runner.comparison;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Spelling;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** The paper's labels for ours, as the user gave them. */
final class Renames {
  private static final Pattern WITH_PART = Pattern.compile("(.*):(error|low|high)");
  private final Map<String, String> byOurs = new HashMap<>();

  /** A label that neither table has is refused: a slip here would leave figures unchecked. */
  Renames(Map<String, String> given, ResultTable ours, PaperCells paper) {
    Set<String> known =
        given.isEmpty()
            ? Set.of()
            : Stream.concat(
                    ours.columns().stream()
                        .flatMap(
                            column ->
                                Stream.concat(
                                    Stream.of(column),
                                    Stream.of(column.split(PrintedTable.BETWEEN_HEADINGS)))),
                    ours.records().stream().flatMap(row -> row.values().stream()))
                .collect(Collectors.toSet());
    given.forEach(
        (our, papers) -> {
          byOurs.put(our, papers);
          InputException.require(
              known.contains(our),
              "cannot rename: ours has an "
                  + Spelling.unknown(
                      "label",
                      our,
                      known.stream()
                          .filter(label -> !Figure.isNumber(label))
                          .limit(10_000)
                          .toList()));
          for (String label : label(our).split(PrintedTable.BETWEEN_HEADINGS)) {
            InputException.require(
                paper.mentions(label)
                    || paper.labelsRowsBy(label)
                    || !paper.table.unsplit().isEmpty(),
                "cannot rename: the paper has an "
                    + Spelling.unknown(
                        "label",
                        label,
                        paper.cells.keySet().stream().flatMap(paper::labels).distinct().toList()));
          }
        });
  }

  String label(String ours) {
    Matcher withPart = WITH_PART.matcher(byOurs.getOrDefault(ours, ""));
    return withPart.matches() ? withPart.group(1) : byOurs.getOrDefault(ours, ours);
  }

  /** The part of the paper's cells that this label of ours was said to hold. */
  Optional<Part> part(String ours) {
    return Optional.of(WITH_PART.matcher(byOurs.getOrDefault(ours, "")))
        .filter(Matcher::matches)
        .map(found -> Part.valueOf(found.group(2).toUpperCase(Locale.ROOT)));
  }
}
