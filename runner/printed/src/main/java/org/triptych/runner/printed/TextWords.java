package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Terminal;

/** The words of a line of text, with those joined that make one cell, such as 97.8 ± 1.2. */
record TextWords(long number, String text, List<Word> words) {
  private static final Pattern WORD = Pattern.compile("[^\\s\\u3000]+");
  private static final Pattern ANSWER = Pattern.compile("(?i)yes|no|y|n|x|[✓✔√✗✘×]|oom|ref\\.?");
  private static final Pattern NUMERIC =
      Pattern.compile("[(\\[]?[<>≤≥±]?[+-]?[$€£]?\\.?\\d.*|[(\\[<>≤≥±]=?");
  private static final Pattern GOES_ON =
      Pattern.compile(".*[±<>≤≥=(\\[]|.*\\d ?[×x·] ?10-|.*[\\d%] to");
  private static final Pattern FOLLOWS = Pattern.compile("±.*|[*†‡]+");
  private static final Pattern FOLLOWS_CLOSELY =
      Pattern.compile("(?![×x]$)(" + CellReader.UNITS + ")|to|[×x·] ?10.*");

  /** {@code start} and {@code end} count the places of a terminal. */
  record Word(String text, int start, int end) {
    Word to(Word next) {
      return new Word(text + " " + next.text, start, next.end);
    }

    boolean hasFigures() {
      return Grid.eitherWay(text).hasFigures();
    }

    /** Whether it may stand in a column of figures. */
    boolean isCell() {
      return Grid.eitherWay(text).kind() != Cell.Kind.TEXT || isAnswer(text);
    }

    int overlap(int from, int to) {
      return Math.min(end, to) - Math.max(start, from);
    }
  }

  static boolean isAnswer(String text) {
    return ANSWER.matcher(text).matches();
  }

  /** With {@code intervalsApart}, an interval after a figure is in a column of its own. */
  static TextWords of(long number, String text, boolean intervalsApart) {
    List<Word> single = new ArrayList<>();
    int read = 0;
    for (MatchResult word : WORD.matcher(text).results().toList()) {
      int start =
          (single.isEmpty() ? 0 : single.get(single.size() - 1).end)
              + Terminal.width(text.substring(read, word.start()));
      single.add(new Word(word.group(), start, start + Terminal.width(word.group())));
      read = word.end();
    }
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < single.size(); at++) {
      Word word = single.get(at);
      while (at + 1 < single.size()
          && joins(word, single.subList(at + 1, single.size()), intervalsApart)) {
        word = word.to(single.get(++at));
      }
      words.add(word);
    }
    return new TextWords(number, text.strip(), words);
  }

  private static boolean joins(Word word, List<Word> rest, boolean intervalsApart) {
    String left = Typography.plain(word.text);
    String right = Typography.plain(rest.get(0).text);
    boolean close = rest.get(0).start - word.end == 1;
    if (!NUMERIC.matcher(left).matches() || left.equals("[0.025")) {
      return false;
    }
    if (left.matches(".*[(\\[][^)\\]]*")) {
      return rest.stream().limit(5).anyMatch(later -> later.text.matches(".*[)\\]].*"));
    }
    if (right.matches("[(\\[]([^a-zA-Z].*|df.*)?")) {
      boolean isInterval =
          !right.matches(".*[)\\]].*|\\(df.*") || Cell.read(right).get(Part.LOW).isPresent();
      return !left.matches("[(\\[].*")
          && (isInterval
              ? close && !intervalsApart && !left.endsWith("]")
              : !left.matches(".*[)\\]]\\**"));
    }
    return GOES_ON.matcher(left).matches()
        || FOLLOWS.matcher(right).matches()
        || (close
            && (FOLLOWS_CLOSELY.matcher(right).matches()
                || (left.matches(".*[×x·]")
                    && right.startsWith("10")
                    && !right.matches("10\\d*\\.\\d.*")
                    && left.contains(" "))
                || (right.matches("[×x·]")
                    && rest.size() > 1
                    && rest.get(1).text.startsWith("10"))))
        // R marks a p-value below 0.1 with a point.
        || (close && right.equals(".") && rest.size() == 1 && left.startsWith("0.0"));
  }

  /**
   * How many of its last words may stand in columns of figures. A first word such as N or x is a
   * label.
   */
  int cells() {
    return (int)
        IntStream.iterate(
                words.size() - 1,
                at ->
                    at >= 0 && words.get(at).isCell() && !(at == 0 && isAnswer(words.get(0).text)),
                at -> at - 1)
            .count();
  }

  List<Word> last(int count) {
    return words.subList(words.size() - count, words.size());
  }

  /** The words before the last so many. */
  String before(int count) {
    return words.stream()
        .limit(words.size() - count)
        .map(Word::text)
        .collect(Collectors.joining(" "));
  }

  /** Its words, with those joined that only one space divides. */
  List<Word> phrases() {
    List<Word> phrases = new ArrayList<>();
    for (Word word : words) {
      int last = phrases.size() - 1;
      if (last >= 0 && word.start - phrases.get(last).end == 1) {
        phrases.set(last, phrases.get(last).to(word));
      } else {
        phrases.add(word);
      }
    }
    return phrases;
  }

  boolean hasWordAt(int place) {
    return words.stream().anyMatch(word -> word.start == place);
  }

  /** The same with one more space before this place. */
  TextWords widenedAt(int place) {
    return new TextWords(
        number,
        text,
        words.stream()
            .map(
                word ->
                    word.start < place ? word : new Word(word.text, word.start + 1, word.end + 1))
            .toList());
  }

  Grid.Line line(List<String> cells, Grid.Place place) {
    return new Grid.Line(number, cells, place);
  }

  /** As a title, or a note. */
  Grid.Line whole() {
    return line(List.of(text), Grid.Place.UNKNOWN);
  }

  boolean isNumbering() {
    return line(
            Stream.concat(Stream.of(before(cells())), last(cells()).stream().map(Word::text))
                .toList(),
            Grid.Place.UNKNOWN)
        .isNumbering();
  }
}
