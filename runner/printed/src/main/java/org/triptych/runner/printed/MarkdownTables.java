package org.triptych.runner.printed;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.triptych.formats.InputException;

/** The tables of a Markdown file. */
final class MarkdownTables {
  /** The line between a table's header and its body. */
  static final Pattern DELIMITER = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[ |:-]+$");

  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  /** Significance stars in a table's row, which Markdown would take for emphasis in pairs. */
  private static final Pattern STARS =
      Pattern.compile("(?<=[|\\s])(?<![*_])([(\\[<−-]*[\\d.,]*\\d[)\\]%]?)(\\*+)");

  private MarkdownTables() {}

  static List<Grid> of(String file, String markdown) {
    List<String> lines =
        markdown
            .lines()
            .map(
                line ->
                    line.startsWith("```")
                        ? ""
                        : line.contains("|")
                            ? STARS
                                .matcher(line)
                                .replaceAll(stars -> "$1" + "\\\\*".repeat(stars.group(2).length()))
                            : line)
            .toList();
    List<String> spaced =
        IntStream.range(0, lines.size()).mapToObj(at -> lines.get(at).stripLeading()).toList();
    Node document =
        Parser.builder()
            .extensions(TABLES)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build()
            .parse(String.join("\n", spaced));
    return HtmlTables.of(
        HtmlRenderer.builder()
            .extensions(TABLES)
            .attributeProviderFactory(
                context ->
                    (node, tag, attributes) -> {
                      if (node instanceof TableRow && !node.getSourceSpans().isEmpty()) {
                        int at = node.getSourceSpans().get(0).getLineIndex();
                        attributes.put(HtmlTables.LINE, Integer.toString(at + 1));
                        requireNoFurtherCells(file, at + 1, spaced.get(at), node);
                      }
                    })
            .build()
            .render(document));
  }

  /** Markdown drops the cells that its header lacks. */
  private static void requireNoFurtherCells(String file, int number, String line, Node row) {
    long kept = Stream.iterate(row.getFirstChild(), Objects::nonNull, Node::getNext).count();
    long written =
        Pattern.compile("(?<!\\\\)\\|").splitAsStream(line.replaceAll("^\\||[|\\s]+$", "")).count();
    if (written > kept) {
      throw InputException.at(
          file,
          number,
          "the row has "
              + written
              + " cells and the header "
              + kept
              + "; write a | inside a cell as \\|");
    }
  }
}
