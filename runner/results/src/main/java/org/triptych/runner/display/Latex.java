package org.triptych.runner.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text, tables and figures in LaTeX. They need booktabs and graphicx, and no other package. */
public final class Latex {
  private static final String NEEDS =
      "% Needs booktabs and graphicx; Chinese or Japanese text also needs XeLaTeX with xeCJK.\n";
  private static final String FIGURE =
      """
      \\begin{figure}[htbp]
      \\centering
      \\includegraphics[keepaspectratio,height=0.7\\textheight,
        width={\\ifdim\\linewidth<330pt\\linewidth\\else330pt\\fi}]{%s.pdf}
      %s\\end{figure}
      """;
  private static final Pattern CJK =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303f\\uff00-\\uffef]");

  /** The signs that pdfLaTeX has only in formulas. */
  private static final Map<Character, String> SIGNS =
      Stream.of(
              ("±pm ✓surd ✗dagger ×times ≠neq ≈approx △triangle ≤leq ≥geq ∞infty →rightarrow αalpha"
                   + " βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu"
                   + " ξxi πpi ρrho σsigma τtau υupsilon φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta"
                   + " ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega")
                  .split(" "))
          .collect(
              Collectors.toMap(sign -> sign.charAt(0), sign -> "$\\" + sign.substring(1) + "$"));

  private static final int LINES_A_PAGE = 36;
  private static final int HEADING_CHARACTERS = 16;
  private static final int CELL_CHARACTERS = 44;

  private Latex() {}

  public static String text(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                switch (point) {
                  case '&', '%', '$', '#', '_', '{', '}' -> "\\" + (char) point;
                  case '\\' -> "\\textbackslash{}";
                  case '~' -> "\\textasciitilde{}";
                  case '^' -> "\\textasciicircum{}";
                  case '<' -> "\\textless{}";
                  case '>' -> "\\textgreater{}";
                  case '|' -> "\\textbar{}";
                  case '−' -> "$-$";
                  case '⚠' -> "\\textbf{!}";
                  default ->
                      Character.isISOControl(point)
                          ? " "
                          : SIGNS.getOrDefault(
                              Character.isBmpCodePoint(point) ? (char) point : ' ',
                              Character.toString(point));
                })
        .collect(Collectors.joining())
        .replaceAll("-(?=-)", "-{}");
  }

  /** A sentence, in which backticks enclose a command. */
  public static String prose(String text) {
    return text(text).replaceAll("`(.*?)`", "\\\\texttt{$1}");
  }

  public static boolean needsXetex(String latex) {
    return CJK.matcher(latex).find();
  }

  /** A float; or one for each page, if the table is long. {@code name} makes its label. */
  public static String table(Display table, String title, String caption, String name) {
    List<List<String>> pages = new ArrayList<>();
    int lines = LINES_A_PAGE;
    for (int row = 0; row < table.rows().size(); row++) {
      int height =
          table.rows().get(row).cells().stream()
              .mapToInt(cell -> linesOf(cell).size())
              .max()
              .orElse(1);
      if (lines + height > LINES_A_PAGE) {
        pages.add(new ArrayList<>());
        lines = 0;
      }
      lines += height;
      pages.get(pages.size() - 1).add(row(table, row));
    }
    StringBuilder latex = new StringBuilder(NEEDS);
    for (int page = 0; page < pages.size(); page++) {
      latex
          .append("\\begin{table}[htbp]\n\\centering\n")
          .append(
              page == 0
                  ? caption(title, caption, "tab:" + name)
                  : "\\tablename~\\ref{tab:" + name + "}, continued\\par\n")
          .append(
              "\\smallskip\n"
                  + "\\r"
                  + "esizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n")
          .append(header(table))
          .append(String.join("", pages.get(page)))
          .append("\\bottomrule\n\\end{tabular}}\n")
          .append(page == pages.size() - 1 ? notes(table.allNotes()) : "")
          .append(pages.size() > 1 ? "\\end{table}\n\\clearpage\n" : "\\end{table}\n");
    }
    return latex.toString();
  }

  /** A float with the picture in {@code name.pdf}. */
  public static String figure(String title, String caption, String name) {
    return NEEDS + FIGURE.formatted(name, caption(title, caption, "fig:" + name));
  }

  private static String caption(String title, String caption, String label) {
    return "\\caption[{" + prose(title) + "}]{" + prose(caption) + "}\n\\label{" + label + "}\n";
  }

  private static String notes(List<String> notes) {
    return notes.isEmpty()
        ? ""
        : "\\par\\smallskip\n\\begin{minipage}{\\linewidth}\\footnotesize\n"
            + prose(String.join(" ", notes))
            + "\n\\end{minipage}\n";
  }

  private static String header(Display table) {
    StringBuilder latex =
        new StringBuilder(
            "\\begin{tabular}{"
                + table.columns().stream().map(Latex::side).collect(Collectors.joining())
                + "}\n\\toprule\n");
    table.above().forEach(line -> latex.append(across(table, text(line))));
    for (List<Display.Span> spans : table.header()) {
      latex.append(
          line(
              spans.stream()
                  .map(
                      span -> {
                        List<String> words =
                            wrapped(span.text(), HEADING_CHARACTERS + 6 * (span.width() - 1));
                        return span.width() > 1
                            ? "\\multicolumn{"
                                + span.width()
                                + "}{c}{"
                                + stacked(words, "b", "c")
                                + "}"
                            : "{}" + stacked(words, "b", side(table.columns().get(span.from())));
                      })));
      spans.stream()
          .filter(span -> span.width() > 1 && !span.text().isEmpty())
          .forEach(
              span ->
                  latex
                      .append("\\cmidrule(lr){")
                      .append(span.from() + 1)
                      .append('-')
                      .append(span.from() + span.width())
                      .append("}\n"));
    }
    return latex + "\\midrule\n";
  }

  private static String row(Display table, int row) {
    List<Display.Cell> cells = table.rows().get(row).cells();
    return (table.startsAPanel(row)
            ? across(table, "\\emph{" + text(table.rows().get(row).panel()) + "}")
            : "")
        // The braces keep a row that starts with [ or * from being read as part of the last line
        // break.
        + "{}"
        + line(
            IntStream.range(0, cells.size())
                .mapToObj(
                    column ->
                        stacked(
                            linesOf(cells.get(column)), "t", side(table.columns().get(column)))));
  }

  private static List<String> linesOf(Display.Cell cell) {
    List<String> lines = new ArrayList<>(wrapped(cell.text(), CELL_CHARACTERS));
    // The sign takes no room, so that the figures stay aligned.
    cell.verdict()
        .filter(any -> !lines.isEmpty())
        .ifPresent(
            verdict ->
                lines.set(
                    0, lines.get(0) + "\\rlap{\\textsuperscript{" + text(verdict.sign()) + "}}"));
    cell.below().forEach(aside -> lines.add("\\emph{" + text(aside.text()) + "}"));
    return lines;
  }

  private static List<String> wrapped(String text, int characters) {
    return Pattern.compile(
            "(?s)\\S.{0," + (characters - 1) + "}(?=\\s|$)|\\S{1," + CELL_CHARACTERS + "}")
        .matcher(text)
        .results()
        .map(line -> text(line.group()))
        .toList();
  }

  private static String stacked(List<String> lines, String anchor, String side) {
    return lines.size() <= 1
        ? String.join("", lines)
        : "\\begin{tabular}["
            + anchor
            + "]{@{}"
            + side
            + "@{}}"
            + String.join("\\\\{}", lines)
            + "\\end{tabular}";
  }

  private static String across(Display table, String latex) {
    return line(Stream.of("\\multicolumn{" + table.columns().size() + "}{l}{" + latex + "}"));
  }

  private static String side(Display.Heading column) {
    return column.numeric() ? "r" : "l";
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
  }
}
