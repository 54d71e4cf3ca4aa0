package org.triptych.wordnet.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/**
 * An item with its words, from which all its cells follow.
 *
 * @param words those that the paper's method files it under
 * @param counts of those and of their parts, with the title and first sentence counting more
 */
public record IndexedContent(
    Content content, SortedSet<String> words, SortedMap<String, Integer> counts) {
  public static final int IN_TITLE = 3;
  private static final int IN_FIRST_SENTENCE = 2;

  static IndexedContent of(
      Content content, List<Analysis.Found> title, List<Analysis.Found> description) {
    IndexedContent item = new IndexedContent(content, new TreeSet<>(), new TreeMap<>());
    title.forEach(found -> item.add(found, IN_TITLE));
    description.forEach(found -> item.add(found, found.firstSentence() ? IN_FIRST_SENTENCE : 1));
    return item;
  }

  private void add(Analysis.Found found, int weight) {
    words.add(found.word());
    counts.merge(found.word(), weight, Integer::sum);
    found.parts().forEach(part -> counts.merge(part, weight, Integer::sum));
  }

  /** Reads a row of the content table. */
  public static IndexedContent of(String id, List<Cell> row) {
    Map<String, String> values = Cell.values(row);
    UnaryOperator<String> value = name -> values.getOrDefault(name, "");
    SortedMap<String, Integer> counts = new TreeMap<>();
    value
        .apply("counts")
        .lines()
        .forEach(
            line ->
                counts.put(
                    line.substring(line.indexOf(' ') + 1),
                    Integer.parseInt(line, 0, line.indexOf(' '), 10)));
    return new IndexedContent(
        metadata(id, row),
        value.apply("words").lines().collect(Collectors.toCollection(TreeSet::new)),
        counts);
  }

  /** The metadata alone, which is quicker to read. */
  public static Content metadata(String id, List<Cell> row) {
    Map<String, String> values = Cell.values(row);
    return new Content(
        id,
        values.getOrDefault("title", ""),
        values.getOrDefault("description", ""),
        values.getOrDefault("url", ""));
  }

  public int length() {
    return counts.values().stream().mapToInt(count -> count).sum();
  }

  /** Adds this item's cells to the rows of one of the three content tables. */
  void addCells(Table table, Senses senses, Map<String, List<Cell>> rows) {
    if (table == Table.CONTENT) {
      String lines =
          counts.entrySet().stream()
              .map(count -> count.getValue() + " " + count.getKey())
              .collect(Collectors.joining("\n"));
      rows.putAll(
          Cell.rowOf(
              content.id(),
              Map.of(
                  "title",
                  content.title(),
                  "description",
                  content.description(),
                  "url",
                  content.url(),
                  "words",
                  String.join("\n", words),
                  "counts",
                  lines)));
    } else if (table == Table.WORD_CON) {
      int length = length();
      counts.forEach(
          (word, count) ->
              Cell.row(rows, word)
                  .add(new Cell(Table.FAMILY, content.id(), (count + " " + length).intern())));
    } else {
      Map<StoredWordNet.Reached, String> values = new HashMap<>();
      words.forEach(
          word ->
              senses
                  .of(word)
                  .forEach(link -> values.merge(link, word, (some, more) -> some + "\n" + more)));
      values.forEach(
          (link, value) ->
              Cell.row(rows, link.synset().id())
                  .add(new Cell(Integer.toString(link.distance()).intern(), content.id(), value)));
    }
  }
}
