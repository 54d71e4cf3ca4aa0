package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.formats.InputException;

/** The tables of a LaTeX file, or the rows of one that is meant to be included in a table. */
final class LatexTables {
  static final Pattern BEGIN =
      Pattern.compile(
          "\\\\begin"
              + " ?\\{(tabular[*xy]?|longtable|supertabular|(?:long)?tabu|(?:tall|long)?tblr|NiceTabular)}");

  private static final Pattern COMMENT = Pattern.compile("(?m)(?<!\\\\)((?:\\\\\\\\)*+)%.*$");
  private static final Pattern ROW = Pattern.compile("(?m)&.*\\\\\\\\");
  private static final Pattern CAPTION =
      Pattern.compile("\\\\caption\\b\\*?|\\\\label|\\bcaption ?=");
  private static final Pattern FULL_RULE = Pattern.compile("\\\\(hline|midrule)");

  /** What may stand between rows, and prints no cell. */
  private static final Pattern BETWEEN_ROWS =
      Pattern.compile(
          "(?:\\s++|\\*?\\[\\s*-?[\\d.]+"
              + " ?(?:ex|em|pt|[mc]m|in)]|\\\\(?:hline|hdashline|(?:top|mid|bottom)rule|addlinespace|end(?:first)?head|end(?:last)?foot|(?:no)?pagebreak|newpage)(?![a-z])(?:\\[[^]]*])?"
              + "|\\\\(?:c(?:mid)?(?:line|rule)|hhline|cdashline|noalign|vspace|rowcolor|specialrule|arrayrulecolor|caption|label)\\*?(?:\\[[^]]*])?(?:\\([^)]*\\))?(?:\\{(?:[^{}]|\\{[^{}]*+})*+})++)*+");

  private static final Pattern SPAN =
      Pattern.compile("(?s)\\s*\\\\multicolumn\\s*\\{\\s*(\\d{1,3}).*");
  private static final Pattern UPWARDS =
      Pattern.compile("(?s).*\\\\multirow(?:\\[\\w])?\\{-(\\d{1,3}).*");

  private final String file;
  private final String text;
  private final LatexSource in;
  private int counted;
  private long line = 1;

  private LatexTables(String file, String latex) {
    this.file = file;
    text = COMMENT.matcher(latex).replaceAll("$1");
    in = new LatexSource(text);
  }

  static boolean hasRows(String text) {
    return ROW.matcher(text).find();
  }

  static List<Grid> of(String file, String latex) {
    return new LatexTables(file, latex).grids();
  }

  private List<Grid> grids() {
    List<Grid> grids = new ArrayList<>();
    Matcher begin = BEGIN.matcher(text);
    for (int after = 0; begin.find(after); after = in.place()) {
      in.moveTo(begin.end());
      if (begin.group(1).matches("tabular[*xy]")) {
        in.argument();
      }
      in.moveTo(
          begin.group(1).endsWith("tabu")
              ? Math.max(in.place(), text.indexOf('{', in.place()))
              : in.place());
      in.options();
      in.argument();
      long first = lineAt(begin.start());
      List<Grid.Line> lines = rows();
      if (!text.startsWith("\\end", in.place())) {
        throw InputException.at(
            file,
            first,
            "the table that begins here never ends; the file may be cut off, or a brace left open");
      }
      grids.add(framed(lines, after, begin.start(), in.place()));
    }
    return grids.isEmpty() ? List.of(new Grid("", rows())) : grids;
  }

  /** With the caption, label and notes of the float around it. */
  private Grid framed(List<Grid.Line> lines, int after, int start, int end) {
    int opens = text.lastIndexOf("\\begin{table", start);
    int closes =
        text.indexOf("\\end{table}", end) < 0
            ? text.indexOf("\\end{table*}", end)
            : text.indexOf("\\end{table}", end);
    boolean inFloat =
        opens >= 0
            && closes >= 0
            && !text.substring(opens, start).matches("(?s).*\\\\end\\{table\\*?}.*");
    Matcher next = BEGIN.matcher(text);
    int to = !inFloat ? end : next.find(end) ? Math.min(closes, next.start()) : closes;
    LatexSource source = new LatexSource(text);
    String caption =
        CAPTION
            .matcher(text)
            .region(inFloat ? Math.max(opens, after) : start, to)
            .results()
            .map(
                found -> {
                  source.moveTo(found.end());
                  source.options();
                  String words = LatexText.of(source.argument());
                  return found.group().equals("\\label") && !words.isEmpty()
                      ? "(" + words + ")"
                      : words;
                })
            .collect(Collectors.joining(" "));
    String below =
        LatexText.of(
            text.substring(end, to)
                .replaceAll(
                    "\\\\caption\\{.*|\\\\(begin|end)\\{\\w+\\*?}(\\[.*?])?|\\\\item", " "));
    return new Grid(
        caption, lines, Rows.NOTE.matcher(below).matches() ? List.of(below) : List.of(), List.of());
  }

  /** Reads up to the table's end. The lines above its first inner rule are its header. */
  private List<Grid.Line> rows() {
    List<Grid.Line> lines = new ArrayList<>();
    int header = 0;
    while (true) {
      Matcher between = BETWEEN_ROWS.matcher(text).region(in.place(), text.length());
      in.moveTo(between.lookingAt() ? between.end() : in.place());
      if (!in.hasMore() || text.startsWith("\\end{", in.place())) {
        break;
      }
      if (header == 0 && FULL_RULE.matcher(between.group()).find()) {
        header = lines.size();
      }
      addRow(lineAt(in.place()), cells(), lines);
    }
    // A rule that comes later may set off the last rows of a table that has no header.
    for (int at = 0; header <= 3 && 2 * header <= lines.size() + 2 && at < header; at++) {
      Grid.Line above = lines.get(at);
      boolean numbersHead =
          at == header - 1
              && lines.subList(0, at).stream().noneMatch(Grid.Line::hasFigures)
              && (at == 0
                  || above.data().stream().allMatch(cell -> !cell.hasFigures() || cell.isWhole()));
      if (numbersHead || !above.hasFigures()) {
        lines.set(at, new Grid.Line(above.number(), above.cells(), Grid.Place.HEADER));
      }
    }
    return lines;
  }

  private static void addRow(long number, List<String> written, List<Grid.Line> lines) {
    List<String> cells = new ArrayList<>();
    for (String cell : written) {
      Matcher upwards = UPWARDS.matcher(cell);
      int top = upwards.matches() ? lines.size() + 1 - Integer.parseInt(upwards.group(1)) : -1;
      if (top >= 0 && top < lines.size() && cells.size() < lines.get(top).cells().size()) {
        List<String> first = new ArrayList<>(lines.get(top).cells());
        first.set(cells.size(), LatexText.of(cell));
        lines.set(top, lines.get(top).with(first));
      }
      cells.add(LatexText.of(cell));
      Matcher span = SPAN.matcher(cell);
      if (span.matches()) {
        cells.addAll(
            Collections.nCopies(Math.max(0, Integer.parseInt(span.group(1)) - 1), Grid.SPANNED));
      }
    }
    Grid.Line line = new Grid.Line(number, cells, Grid.Place.UNKNOWN);
    if (!line.filled().isEmpty()) {
      lines.add(line);
    }
  }

  /** The source of one row's cells. A cell may hold a table of its own, to break its lines. */
  private List<String> cells() {
    List<String> cells = new ArrayList<>();
    int start = in.place();
    for (int depth = 0; in.hasMore(); ) {
      int before = in.place();
      char next = in.next();
      String command = next == '\\' ? in.name() : "";
      boolean ends = command.equals("end");
      if (depth == 0
          && (next == '&' || ends || command.matches("\\\\|tabularnewline|cr|bottomrule|hline"))) {
        cells.add(text.substring(start, before));
        start = in.place();
        if (next != '&') {
          in.moveTo(ends && before > 0 && text.startsWith("\\end{", before) ? before : start);
          return cells;
        }
      }
      depth += next == '{' || command.equals("begin") ? 1 : next == '}' || ends ? -1 : 0;
      depth = Math.max(0, depth);
    }
    cells.add(text.substring(start));
    return cells;
  }

  private long lineAt(int place) {
    for (; counted < place; counted++) {
      line += text.charAt(counted) == '\n' ? 1 : 0;
    }
    return line;
  }
}
