package org.triptych.runner.printed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The tables of CSV and its relatives, or of a sheet. */
final class DelimitedTables {
  private static final List<Character> SEPARATORS = List.of('\t', '|', ';', ',', ' ');

  private DelimitedTables() {}

  /**
   * Nothing if no separator divides the text; {@code named} says that the file's name promises one.
   */
  static Optional<List<Grid>> of(String text, boolean named) {
    long numbered = text.lines().filter(line -> line.chars().anyMatch(Character::isDigit)).count();
    List<Grid.Line> best = List.of();
    long most = named ? -1 : 0;
    for (char separator : SEPARATORS) {
      List<Grid.Line> lines =
          text.indexOf(separator) < 0 || (separator == ' ' && !text.startsWith("\""))
              ? List.of()
              : lines(text, separator);
      long divided =
          lines.stream()
              .filter(
                  line ->
                      line.hasFigures()
                          && line.data().stream()
                              .noneMatch(cell -> cell.kind() == Cell.Kind.UNREADABLE))
              .count();
      // A decimal comma divides lines too, but not their header.
      boolean headed =
          separator != ','
              || lines.stream()
                  .anyMatch(
                      line ->
                          line.cells().size() > 1
                              && line.filled().stream()
                                  .noneMatch(
                                      cell ->
                                          cell.matches("(.* )?-?\\d+( .*)?")
                                              && line.hasFigures()
                                              && cell.contains(" "))
                              && (!line.hasFigures() || !text.contains(" ")));
      if (!lines.isEmpty()
          && ((separator == '\t'
                  && 2 * lines.stream().filter(line -> line.cells().size() > 1).count()
                      > lines.size()
                  && most <= 0)
              || (divided > most
                  && (named || (headed && 5 * divided >= 2 * numbered))
                  && (separator != ',' || most <= 0)))) {
        best = lines;
        most = Math.max(divided, separator == '\t' ? 1 : 0);
      }
    }
    return Optional.of(best.isEmpty() && named ? lines(text, ',') : best)
        .filter(lines -> !lines.isEmpty())
        .map(DelimitedTables::grids);
  }

  /** A quotation mark that does not enclose a whole cell is text. */
  private static List<Grid.Line> lines(String text, char separator) {
    try {
      return lines(text, separator, '"');
    } catch (UncheckedIOException | IllegalStateException unquoted) {
      return lines(text, separator, null);
    }
  }

  private static List<Grid.Line> lines(String text, char separator, @Nullable Character quote) {
    // Stata writes ="0.08", so that a spreadsheet keeps the digits.
    String bare = text.replaceFirst("^sep=.(?=\\R)", "").replaceAll("(?m)(^|[,;\t])=\"", "$1\"");
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(separator == ',' || separator == ';')
            .setQuote(quote)
            .build();
    List<Grid.Line> lines = new ArrayList<>();
    try (CSVParser parser =
        CSVParser.parse(
            separator == '|' ? bare.replaceAll("(?m)^ *\\||^[-=+|: ]+$", "") : bare, format)) {
      for (CSVRecord record : parser) {
        lines.add(
            new Grid.Line(parser.getCurrentLineNumber(), record.toList(), Grid.Place.UNKNOWN));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return lines.stream()
        .filter(line -> !line.filled().isEmpty() && !line.text(0).startsWith("```"))
        .toList();
  }

  /** One for each table among these lines. */
  static List<Grid> grids(List<Grid.Line> lines) {
    List<List<Grid.Line>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
    boolean hasFigures = false;
    for (Grid.Line line : lines) {
      List<Grid.Line> block = blocks.get(blocks.size() - 1);
      if (hasFigures && startsAnother(line, block)) {
        block = new ArrayList<>();
        blocks.add(block);
        hasFigures = false;
      }
      block.add(line);
      hasFigures |= line.hasFigures() && !line.isNumbering();
    }
    return blocks.stream().map(block -> new Grid("", withRowNames(block))).toList();
  }

  private static boolean startsAnother(Grid.Line line, List<Grid.Line> block) {
    Grid.Line above = block.get(block.size() - 1);
    List<Cell> cells = line.data();
    if (cells.isEmpty()) {
      return Grid.CAPTION.matcher(line.text(0)).matches();
    }
    boolean isHeader =
        cells.size() > 1
            && cells.stream()
                .allMatch(
                    cell -> cell.kind() == Cell.Kind.TEXT || cell.kind() == Cell.Kind.UNREADABLE)
            && line.filled().stream().noneMatch(TextWords::isAnswer)
            && (line.text(0).isEmpty()
                || line.number() > above.number() + 1
                || block.stream()
                    .limit(3)
                    .anyMatch(
                        top ->
                            !top.hasFigures()
                                && new HashSet<>(top.filled())
                                    .equals(new HashSet<>(line.filled()))));
    return (isHeader && block.stream().limit(4).noneMatch(top -> top.cells().equals(line.cells())))
        || (line.isNamedValues() && block.stream().noneMatch(Grid.Line::isNamedValues));
  }

  /** R's write.table gives the column of row names no heading. Comments above the header go. */
  private static List<Grid.Line> withRowNames(List<Grid.Line> block) {
    int width = block.get(block.size() - 1).cells().size();
    List<Grid.Line> lines =
        new ArrayList<>(
            block.stream()
                .dropWhile(line -> line.text(0).startsWith("# ") && line.cells().size() != width)
                .toList());
    if (lines.size() > 1
        && width > 2
        && !lines.get(0).hasFigures()
        && lines.get(0).filled().size() == lines.get(0).cells().size()
        && lines.stream()
            .skip(1)
            .allMatch(
                line ->
                    line.cells().size() == lines.get(0).cells().size() + 1
                        && !line.cell(width - 1).isEmpty())) {
      lines.set(
          0,
          lines.get(0).with(Stream.concat(Stream.of(""), lines.get(0).cells().stream()).toList()));
    }
    return lines;
  }
}
