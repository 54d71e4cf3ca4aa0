package org.triptych.sentences;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.triptych.formats.Workers;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * A corpus's words, grouped by their senses, so that a query is scored once against each distinct
 * sense and then once for each group.
 */
public final class Vocabulary {
  /** 64 MB, and as much again while the table is filled. */
  private static final int MOST_CELLS = 1 << 24;

  private static final int WIDEST = 1024;

  /** 32 MB of scores, for the words that queries had most recently. */
  private static final int REMEMBERED_CELLS = 1 << 23;

  private final Lexicon lexicon;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final IntFunction<double[]> againstAllSenses;
  private final int senseCount;
  private final int[] groupByWord;

  /** Each group's senses, as places among the distinct senses. */
  private final int[][] sensesByGroup;

  private final Map<String, int[]> recent = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * A query's word scores in {@link SentenceScore#units}, one row for each group of words.
   *
   * @param rowByWord a word of the query has a row to itself, as it scores 1 there known or not
   * @param cells row after row, each as long as the query
   */
  public record Table(int[] rowByWord, int[] cells, int width, int rows) {
    /** The highest score in each row. */
    public int[] rowMaxima() {
      int[] maxima = new int[rows];
      for (int row = 0; row < rows; row++) {
        for (int cell = row * width; cell < (row + 1) * width; cell++) {
          maxima[row] = Math.max(maxima[row], cells[cell]);
        }
      }
      return maxima;
    }

    /** Raises each word's entry to its highest score in this table. */
    public void raise(int[] byWord) {
      int[] maxima = rowMaxima();
      Arrays.setAll(byWord, word -> Math.max(byWord[word], maxima[rowByWord[word]]));
    }

    /** Sets {@code best} to each query word's highest score among these words. */
    public void columnMaxima(int[] words, int from, int to, int[] best) {
      Arrays.fill(best, 0);
      for (int at = from; at < to; at++) {
        int row = rowByWord[words[at]] * width;
        for (int column = 0; column < width; column++) {
          best[column] = Math.max(best[column], cells[row + column]);
        }
      }
    }
  }

  public Vocabulary(List<String> words, Lexicon lexicon) {
    this.lexicon = lexicon;
    Map<IntArrayList, Integer> groups = new LinkedHashMap<>();
    groupByWord = new int[words.size()];
    for (int word = 0; word < words.size(); word++) {
      numbers.put(words.get(word), word);
      groupByWord[word] =
          groups.computeIfAbsent(
              IntArrayList.wrap(lexicon.senses(words.get(word))), senses -> groups.size());
    }
    int[] distinct =
        groups.keySet().stream()
            .flatMapToInt(IntArrayList::intStream)
            .distinct()
            .sorted()
            .toArray();
    sensesByGroup =
        groups.keySet().stream()
            .map(
                senses ->
                    senses.intStream().map(sense -> Arrays.binarySearch(distinct, sense)).toArray())
            .toArray(int[][]::new);
    senseCount = distinct.length;
    againstAllSenses = lexicon.against(distinct);
  }

  /** The word's number, or -1. */
  public int number(String word) {
    return numbers.getOrDefault(word, -1);
  }

  int groups() {
    return sensesByGroup.length;
  }

  int group(int word) {
    return groupByWord[word];
  }

  boolean isKnown(int word) {
    return sensesByGroup[groupByWord[word]].length > 0;
  }

  /** A query in pieces whose tables fit in memory. All but the longest queries are one piece. */
  public List<List<String>> pieces(List<String> query) {
    int width = Math.max(1, Math.min(WIDEST, MOST_CELLS / (sensesByGroup.length + WIDEST)));
    return IntStream.iterate(0, from -> from < query.size(), from -> from + width)
        .mapToObj(from -> query.subList(from, Math.min(query.size(), from + width)))
        .toList();
  }

  /** The table for one of the {@link #pieces}. */
  public Table score(List<String> query, Workers workers) {
    int width = query.size();
    int groups = sensesByGroup.length;
    int[][] columns = new int[width][];
    workers.forEach(width, () -> column -> columns[column] = column(query.get(column)));
    int[] cells = new int[(groups + width) * width];
    for (int column = 0; column < width; column++) {
      int[] scores = columns[column];
      for (int group = 0; group < groups; group++) {
        cells[group * width + column] = scores[group];
      }
    }
    int[] rowByWord = groupByWord.clone();
    for (int column = 0; column < width; column++) {
      int word = number(query.get(column));
      if (word >= 0) {
        System.arraycopy(cells, rowByWord[word] * width, cells, (groups + column) * width, width);
        rowByWord[word] = groups + column;
        cells[rowByWord[word] * width + column] = SentenceScore.ONE;
      }
    }
    return new Table(rowByWord, cells, width, groups + width);
  }

  private int[] column(String word) {
    int[] column;
    synchronized (recent) {
      column = recent.get(word);
    }
    if (column == null) {
      column = scoreGroups(word);
      synchronized (recent) {
        recent.put(word, column);
        if (recent.size() > REMEMBERED_CELLS / (column.length + WIDEST)) {
          recent.remove(recent.keySet().iterator().next());
        }
      }
    }
    return column;
  }

  private int[] scoreGroups(String word) {
    int[] byGroup = new int[sensesByGroup.length];
    int[] senses = lexicon.senses(word);
    if (senses.length > 0) {
      int[] best = new int[senseCount];
      for (int sense : senses) {
        double[] scores = againstAllSenses.apply(sense);
        for (int other = 0; other < best.length; other++) {
          best[other] = Math.max(best[other], SentenceScore.units(scores[other]));
        }
      }
      for (int group = 0; group < byGroup.length; group++) {
        for (int sense : sensesByGroup[group]) {
          byGroup[group] = Math.max(byGroup[group], best[sense]);
        }
      }
    }
    return byGroup;
  }
}
