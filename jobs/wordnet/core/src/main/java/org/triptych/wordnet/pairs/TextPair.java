package org.triptych.wordnet.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.triptych.formats.Columns;
import org.triptych.formats.Columns.FirstRow;
import org.triptych.formats.DecimalMark;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Row;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;

/**
 * Two texts to compare.
 *
 * @param label the score that people gave them; NaN unless they were read with one
 * @param row where they stand in their file
 */
public record TextPair(String first, String second, double label, Row row) {
  private static final Field FIRST =
      Field.required(
          "first",
          "sentence1 text1 question1 query1 word1 sent1 s1 q1 w1 sentence_a text_a word_a premise"
              + " first left 句子1 句子一 文本1 问题1 词1 词语1 文1 単語1");
  private static final Field SECOND =
      Field.required(
          "second",
          "sentence2 text2 question2 query2 word2 sent2 s2 q2 w2 sentence_b text_b word_b"
              + " hypothesis second right 句子2 句子二 文本2 问题2 词2 词语2 文2 単語2");
  private static final String LABEL =
      "label score similarity sim gold gold_label is_duplicate relatedness_score quality 标签 相似度 分数"
          + " ラベル 類似度 スコア";
  private static final Set<String> REMARKS =
      Set.of("id", "pairid", "编号", "note", "notes", "comment", "comments", "备注", "備考");

  /** A number, or an id such as {@code p17}. */
  private static final Pattern CODE = Pattern.compile("|(?=\\D*+\\d)[!-~]+");

  /** Reads a table of pairs. A title above the header is skipped. */
  public static List<TextPair> read(Source source, boolean hasHeader) {
    return read(source, hasHeader ? FirstRow.HEADER : FirstRow.DATA, false);
  }

  /** Reads pairs that each have a number. A first row that has one too is data. */
  public static List<TextPair> readLabelled(Source source, boolean noHeader) {
    return read(source, noHeader ? FirstRow.DATA : FirstRow.EITHER, true);
  }

  private static List<TextPair> read(Source source, FirstRow firstRow, boolean labelled) {
    List<TextPair> pairs = new ArrayList<>();
    try (TableReader table = new TableReader(source)) {
      Field label = labelled ? Field.required("label", LABEL) : Field.optional("label", LABEL);
      Columns columns = new Columns(table, List.of(FIRST, SECOND, label), firstRow);
      InputException.require(
          !table.peek().isEmpty(),
          source.name()
              + " holds no pairs"
              + (columns.header().isPresent()
                  ? " below its header; if the first row is data, add --no-header"
                  : ""));
      boolean byName = columns.of(0) >= 0 && columns.of(1) >= 0;
      if (!byName) {
        assumePair(columns);
      }
      if (labelled) {
        assumeLabel(columns);
      }
      columns.confirm();
      if (!byName && firstRow == FirstRow.HEADER && !table.isJson()) {
        source.notes().accept("If that header is a pair itself, add --no-header.");
      }
      DecimalMark mark = table.decimalMark(columns.of(2));
      table.forEach(
          row ->
              pairs.add(
                  new TextPair(
                      row.text(columns.of(0), "first of the pair"),
                      row.text(columns.of(1), "second of the pair"),
                      labelled ? mark.number(row, columns.of(2), "label") : Double.NaN,
                      row)));
    }
    InputException.require(!pairs.isEmpty(), source.name() + " holds no pairs that can be used");
    return pairs;
  }

  /** The only two columns of text or, where no header says what the others are, the first two. */
  private static void assumePair(Columns columns) {
    List<Integer> free = new ArrayList<>(columns.free());
    columns
        .header()
        .ifPresent(header -> free.removeIf(column -> REMARKS.contains(header.keys().get(column))));
    List<Integer> texts = new ArrayList<>(free);
    texts.removeIf(column -> columns.all(column, CODE.asMatchPredicate()));
    List<Integer> pair = texts.size() < 2 ? free : texts;
    if (columns.of(0) >= 0 || columns.of(1) >= 0) {
      if (texts.size() == 1) {
        columns.assume(columns.of(0) < 0 ? 0 : 1, texts.get(0));
      }
    } else if (pair.size() == 2 || (pair.size() > 2 && columns.areUnnamed())) {
      columns.assume(0, pair.get(0));
      columns.assume(1, pair.get(1));
    }
  }

  /** The column after the pair, or else the only other one. */
  private static void assumeLabel(Columns columns) {
    List<Integer> free = columns.free();
    if (free.contains(columns.of(1) + 1)) {
      columns.assume(2, columns.of(1) + 1);
    } else if (free.size() == 1) {
      columns.assume(2, free.get(0));
    }
  }
}
