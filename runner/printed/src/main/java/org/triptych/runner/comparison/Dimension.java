package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/**
 * One way in which our figures differ: by a key column, or by a level of the header. It lies along
 * whichever axis of the paper's has more of its labels, so a long or a transposed table needs no
 * reshaping.
 *
 * @param tags what each of its values says
 */
record Dimension(Axis axis, Map<String, Tag> tags) {
  private static final Pattern SUFFIX =
      Pattern.compile("(.+?)[_. ]\\(?((?:std[_. ]?|ci[_. ]?|conf[_. ]?)?\\p{Alpha}+)\\)?");
  private static final Pattern PREFIX = Pattern.compile("(\\p{Alpha}+)[_. ](.+)");

  /**
   * What a label of ours says of its figures.
   *
   * @param labels as the paper might have them; none for a word such as "mean" that it lacks
   * @param measured the same without any word for a part, so an error has those of its value
   * @param printed whether the paper may print it in a cell of its own
   */
  record Tag(List<String> labels, List<String> measured, Part part, boolean printed) {}

  /** {@code name} is the key column's, and empty for the header. */
  static Dimension of(
      String name, Collection<String> values, Axis own, PaperCells paper, Renames renames) {
    Map<String, Tag> tags = new LinkedHashMap<>();
    UnaryOperator<String> ticked = Label.inColumn(renames.label(name), values);
    for (String value : values) {
      List<String> labels =
          Stream.of(renames.label(value).split(PrintedTable.BETWEEN_HEADINGS))
              .map(renames::label)
              .map(ticked)
              // A paper heads a column "k = 5" where ours has 5 under k.
              .map(
                  label ->
                      !name.isEmpty() && paper.mentions(renames.label(name) + " " + label)
                          ? renames.label(name) + " " + label
                          : label)
              .filter(label -> !label.isEmpty())
              .toList();
      tags.put(
          value,
          renames
              .part(value)
              .map(part -> new Tag(labels, labels, part, false))
              .orElseGet(() -> tag(labels, own == Axis.COLUMNS, paper)));
    }
    ToLongFunction<Axis> shared =
        axis ->
            tags.values().stream()
                .filter(tag -> tag.labels.stream().anyMatch(label -> paper.mentions(axis, label)))
                .count();
    Axis other = own == Axis.ROWS ? Axis.COLUMNS : Axis.ROWS;
    return new Dimension(shared.applyAsLong(other) > shared.applyAsLong(own) ? other : own, tags);
  }

  private static Tag tag(List<String> labels, boolean inHeader, PaperCells paper) {
    if (labels.isEmpty()) {
      return new Tag(labels, labels, Part.VALUE, true);
    }
    String last = labels.get(labels.size() - 1);
    List<String> words =
        inHeader && !paper.mentions(last) && Term.of(last).isEmpty()
            ? withTermLast(last, paper)
            : List.of(last);
    String word = words.get(words.size() - 1);
    List<String> measured =
        Stream.concat(
                labels.stream().limit(labels.size() - 1L), words.stream().limit(words.size() - 1L))
            .toList();
    String papers = inHeader ? paper.wordFor(word) : word;
    List<String> all = Stream.concat(measured.stream(), Stream.of(papers)).toList();
    return Term.of(word)
        .map(
            term ->
                new Tag(
                    term == Term.VALUE && !paper.mentions(papers) ? measured : all,
                    measured,
                    term.part,
                    term == Term.VALUE || paper.mentions(papers)))
        .orElse(new Tag(all, all, Part.VALUE, true));
  }

  /** Splits accuracy_std, or std_accuracy, if the paper has accuracy. */
  private static List<String> withTermLast(String label, PaperCells paper) {
    return Stream.concat(
            Stream.of(SUFFIX.matcher(label))
                .filter(Matcher::matches)
                .map(found -> List.of(found.group(1), found.group(2))),
            Stream.of(PREFIX.matcher(label))
                .filter(Matcher::matches)
                .map(found -> List.of(found.group(2), found.group(1))))
        .filter(words -> paper.mentions(words.get(0)) && Term.of(words.get(1)).isPresent())
        .findFirst()
        .orElse(List.of(label));
  }

  Tag tag(String value) {
    return requireNonNull(tags.get(value));
  }

  Dimension along(Axis other) {
    return new Dimension(other, tags);
  }
}
