package org.triptych.runner.printed;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.formats.Source;
import org.triptych.formats.Workbooks;

/**
 * A file that holds tables in any form, and which of them is meant.
 *
 * @param choice a table's number in the file, or words of its caption; empty if there is only one
 */
public record TableFile(Source source, String choice) {
  private static final int MOST_LISTED = 12;
  private static final int START = 1 << 16;
  private static final Pattern JSON = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*\\{)");
  private static final Pattern HTML = Pattern.compile("(?im)^\\s*(<[!a-z].*)?<table[\\s>]");

  /** The file's name in {@code FILE#CHOICE}. */
  public static String fileOf(String reference) {
    return reference.replaceFirst("(?<=\\.\\w{1,8})#.*", "");
  }

  public static String choiceOf(String reference) {
    return reference.substring(fileOf(reference).length()).replaceFirst("^#", "").strip();
  }

  /** Whether it is set for people to read, or is one JSON document, and so has no plain rows. */
  public boolean isPrinted() {
    if (!choice.isEmpty()
        || Stream.of(".tex", ".html", ".htm", ".md").anyMatch(source::hasExtension)) {
      return true;
    }
    if (source.isWorkbook()) {
      return false;
    }
    String start = source.start(START);
    String first = start.strip().lines().findFirst().orElse("");
    return JSON.matcher(start).lookingAt()
        ? !(first.startsWith("{")
            && first.endsWith("}")
            && (start.strip().length() > first.length() || !first.matches("(?s).+\\{.*")))
        : start.contains("\n=\"")
            || start.startsWith("=\"")
            || (!source.hasExtension(".csv")
                && !source.hasExtension(".tsv")
                && (LatexTables.BEGIN.matcher(start).find()
                    || HTML.matcher(start).find()
                    || TextTables.hasRules(start)));
  }

  public PrintedTable read() {
    return read(List.of(), table -> false);
  }

  /**
   * Of several tables, and without a choice, takes the only one that {@code fits}.
   *
   * @param wanted columns that the caller needs
   */
  public PrintedTable read(Collection<String> wanted, Predicate<PrintedTable> fits) {
    List<FoundTable> all = tables(wanted);
    InputException.require(!all.isEmpty(), source.name() + " has no table with figures");
    if (all.size() == 1 && choice.isEmpty()) {
      return all.get(0).table().get();
    }
    Pattern words =
        Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(choice) + "(?![\\p{L}\\d]|\\.\\d)");
    List<FoundTable> chosen =
        IntStream.range(0, all.size())
            .filter(
                at ->
                    choice.isEmpty()
                        ? fitting(all.get(at), fits)
                        : choice.matches("\\d+")
                            ? choice.equals(Integer.toString(at + 1))
                            : words.matcher(all.get(at).caption()).find())
            .mapToObj(all::get)
            .toList();
    if (chosen.size() != 1) {
      throw new InputException(
          source.name()
              + " has "
              + all.size()
              + (all.size() == 1 ? " table" : " tables")
              + (choice.isEmpty()
                  ? ""
                  : ", and \"" + choice + "\" names " + (chosen.isEmpty() ? "none" : chosen.size()))
              + "; after the file's name, write # and a table's number or words of its caption: "
              + IntStream.range(0, Math.min(all.size(), MOST_LISTED))
                  .mapToObj(
                      at ->
                          ("#"
                                  + (at + 1)
                                  + " "
                                  + all.get(at).caption().replaceFirst("(?<=^.{60}).+", "…"))
                              .strip())
                  .collect(Collectors.joining("; ")));
    }
    return chosen.get(0).table().get();
  }

  private static boolean fitting(FoundTable found, Predicate<PrintedTable> fits) {
    try {
      return fits.test(found.table().get());
    } catch (InputException unreadable) {
      return false;
    }
  }

  private List<FoundTable> tables(Collection<String> wanted) {
    if (source.isWorkbook()) {
      return found(
          Workbooks.sheets(source, Limits.PRINTED_ROWS + 1).entrySet().stream()
              .flatMap(
                  sheet ->
                      DelimitedTables.grids(
                              sheet.getValue().stream()
                                  .map(
                                      row ->
                                          new Grid.Line(
                                              row.line(), row.cells(), Grid.Place.UNKNOWN))
                                  .toList())
                          .stream()
                          .map(grid -> new Grid(sheet.getKey(), grid.lines())))
              .toList());
    }
    String text = source.start(Limits.PRINTED_CHARACTERS + 1);
    InputException.require(!text.isBlank(), source.name() + " is empty");
    InputException.require(
        text.length() <= Limits.PRINTED_CHARACTERS,
        String.format(
            Locale.ROOT,
            "%s has over %,d characters; copy the table into a file of its own",
            source.name(),
            Limits.PRINTED_CHARACTERS));
    if (JSON.matcher(text).lookingAt() || source.hasExtension(".json")) {
      return JsonTables.of(source.name(), text, wanted);
    }
    if (source.hasExtension(".tex")
        || LatexTables.BEGIN.matcher(text).find()
        || LatexTables.hasRows(text)) {
      return found(LatexTables.of(source.name(), text));
    }
    List<Grid> marked =
        MarkdownTables.DELIMITER.matcher(text).find()
            ? MarkdownTables.of(source.name(), text)
            : HTML.matcher(text).find()
                    || source.hasExtension(".html")
                    || source.hasExtension(".htm")
                ? HtmlTables.of(text)
                : List.of();
    return !marked.isEmpty()
        ? found(marked)
        : DelimitedTables.of(text, source.hasExtension(".csv") || source.hasExtension(".tsv"))
            .map(this::found)
            .orElseGet(() -> TextTables.of(source.name(), text));
  }

  private List<FoundTable> found(List<Grid> grids) {
    return grids.stream()
        .filter(Grid::hasFigures)
        .map(
            grid ->
                new FoundTable(
                    (grid.caption()
                            + " "
                            + grid.lines().stream()
                                .takeWhile(line -> line.filled().size() == 1)
                                .map(line -> line.text(0))
                                .collect(Collectors.joining(" ")))
                        .strip(),
                    () -> {
                      InputException.require(
                          grid.lines().size() <= Limits.PRINTED_ROWS
                              && grid.lines().stream()
                                  .allMatch(line -> line.cells().size() <= Limits.PRINTED_COLUMNS),
                          String.format(
                              Locale.ROOT,
                              "%s: a printed table has at most %,d rows and %,d columns",
                              source.name(),
                              Limits.PRINTED_ROWS,
                              Limits.PRINTED_COLUMNS));
                      return Rows.of(grid, source.name());
                    }))
        .toList();
  }
}
