package org.triptych.sentences.tuned;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.triptych.formats.Workers;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.PrunedKernel;
import org.triptych.sentences.SentenceScore;
import org.triptych.sentences.Vocabulary;

/** {@link TunedScoring} from table look-ups alone, with the same sums in the same order. */
final class TunedKernel extends PrunedKernel {
  /** More than a float's rounding can take away. */
  private static final double ROUND_UP = 1.000001;

  /** Up to this size, reading every sentence takes no longer than looking candidates up. */
  private static final int MOST_SCANNED = 20_000;

  private static final int CANDIDATES_FOR_EACH = 100;

  /** A query with fewer words has more near ties, and gets more candidates in proportion. */
  private static final double USUAL_WORDS = 25;

  /** A list shorter than this gets as many candidates as one of this length. */
  private static final int USUAL_LENGTH = 10;

  private final TunedScoring scoring;
  private final Vocabulary vocabulary;
  private final Map<String, Integer> characterNumbers = new HashMap<>();
  private final int[][] charactersByWord;
  private final double[] weightByWord;
  private final double[] weightBySentence;
  private final Optional<WordIndex> index;

  TunedKernel(Keywords sentences, TunedScoring scoring, Workers workers) {
    super(sentences, workers);
    this.scoring = scoring;
    vocabulary = new Vocabulary(sentences.vocabulary(), scoring.lexicon());
    charactersByWord =
        sentences.vocabulary().stream()
            .map(
                word ->
                    WordForms.characters(word).stream()
                        .mapToInt(
                            character ->
                                characterNumbers.computeIfAbsent(
                                    character, absent -> characterNumbers.size()))
                        .toArray())
            .toArray(int[][]::new);
    weightByWord = sentences.vocabulary().stream().mapToDouble(scoring.weights()).toArray();
    weightBySentence = new double[sentences.size()];
    for (int sentence = 0; sentence < sentences.size(); sentence++) {
      for (int at = sentences.starts()[sentence]; at < sentences.starts()[sentence + 1]; at++) {
        weightBySentence[sentence] += weightByWord[sentences.words()[at]];
      }
    }
    index =
        sentences.size() > MOST_SCANNED
            ? Optional.of(new WordIndex(sentences, weightBySentence, scoring.tuning()))
            : Optional.empty();
  }

  @Override
  protected Supplier<Scorer> prepare(List<String> words) {
    Query query = new Query(words);
    List<List<String>> pieces = vocabulary.pieces(words);
    int[] maxima = new int[weightByWord.length];
    if (pieces.size() == 1) {
      Vocabulary.Table table = vocabulary.score(words, workers);
      table.raise(maxima);
      query.credit(maxima);
      return () -> new QueryScorer(query, table, 0);
    }
    // The query's side is summed for every sentence, one piece after another.
    double[] sums = new double[sentences.size()];
    for (int piece = 0; piece < pieces.size(); piece++) {
      Vocabulary.Table table = vocabulary.score(pieces.get(piece), workers);
      table.raise(maxima);
      int first = piece * pieces.get(0).size();
      workers.forEach(
          sums.length,
          () -> {
            QueryScorer scorer = new QueryScorer(query, table, first);
            return sentence -> sums[sentence] = scorer.addPiece(sentence, sums[sentence]);
          });
    }
    query.credit(maxima);
    return () ->
        (sentence, threshold) ->
            Coverage.score(new Coverage(sums[sentence], query.total), query.ofSentence(sentence));
  }

  /** All that depends on the query alone. */
  private final class Query {
    final int[] numbers;
    final int[][] characters;
    final double[] weights;
    final double total;

    /** For each word of the corpus: its credit in the query, and how often the query has it. */
    final double[] credits = new double[weightByWord.length];

    final int[] occurrences = new int[weightByWord.length];

    /** For the bound: each word's weighted credit, then what it can add to the query's side. */
    final float[] byWord = new float[2 * weightByWord.length];

    Query(List<String> words) {
      numbers = words.stream().mapToInt(vocabulary::number).toArray();
      // A character that the corpus lacks gets a number that no word has.
      characters =
          words.stream()
              .map(
                  word ->
                      WordForms.characters(word).stream()
                          .mapToInt(
                              character ->
                                  characterNumbers.getOrDefault(character, characterNumbers.size()))
                          .toArray())
              .toArray(int[][]::new);
      weights = words.stream().mapToDouble(scoring.weights()).toArray();
      total = Arrays.stream(weights).reduce(0, Double::sum);
      Arrays.stream(numbers).filter(word -> word >= 0).forEach(word -> occurrences[word]++);
    }

    /** {@code maxima} has each corpus word's best score with a word of the query. */
    void credit(int[] maxima) {
      // A query word earns at most a synonym's credit, plus the rest of 1 as its characters appear.
      double[] gains = new double[characterNumbers.size() + 1];
      for (int i = 0; i < weights.length; i++) {
        for (int character : characters[i]) {
          gains[character] +=
              Double.MIN_NORMAL
                  + weights[i] * (1 - scoring.tuning().meaning()) / characters[i].length;
        }
      }
      for (int word = 0; word < weightByWord.length; word++) {
        int found = 0;
        double gain = 0;
        for (int character : charactersByWord[word]) {
          found += gains[character] > 0 ? 1 : 0;
          gain += gains[character];
        }
        credits[word] =
            occurrences[word] > 0
                ? 1
                : scoring.credit(maxima[word], found, charactersByWord[word].length);
        byWord[2 * word] = (float) (weightByWord[word] * credits[word] * ROUND_UP);
        byWord[2 * word + 1] = (float) (gain * ROUND_UP);
      }
    }

    Coverage ofSentence(int sentence) {
      double weight = weightBySentence[sentence];
      double sum = 0;
      for (int at = sentences.starts()[sentence]; at < sentences.starts()[sentence + 1]; at++) {
        int word = sentences.words()[at];
        sum +=
            weightByWord[word]
                * (credits[word] * scoring.concentration(occurrences[word], weight, total));
      }
      return new Coverage(sum, weight);
    }
  }

  private final class QueryScorer implements Scorer {
    private final Query query;
    private final Vocabulary.Table table;
    private final int first;
    private final int[] starts = sentences.starts();
    private final int[] words = sentences.words();
    private final int[] best;

    /** How often each word occurs in the sentence being scored; all zero between sentences. */
    private final int[] occurrences = new int[weightByWord.length];

    /** The last sentence, counted from 1, in which each character was seen. */
    private final int[] characterSeenIn = new int[characterNumbers.size() + 1];

    /** The table is of the query's words from {@code first} on. */
    QueryScorer(Query query, Vocabulary.Table table, int first) {
      this.query = query;
      this.table = table;
      this.first = first;
      best = new int[table.width()];
    }

    @Override
    public int[] candidates(int n) {
      double most =
          Math.max(1, USUAL_WORDS / Math.max(4, query.weights.length))
              * CANDIDATES_FOR_EACH
              * Math.max(n, USUAL_LENGTH);
      return index
          .filter(any -> most < sentences.size())
          .map(words -> words.candidates(query.byWord, query.total, (int) most))
          .orElse(new int[0]);
    }

    @Override
    public double bound(int sentence) {
      float[] byWord = query.byWord;
      double found = 0;
      double gain = 0;
      for (int at = starts[sentence]; at < starts[sentence + 1]; at++) {
        found += byWord[2 * words[at]];
        gain += byWord[2 * words[at] + 1];
      }
      double most = Math.min(query.total, query.total * scoring.tuning().meaning() + gain);
      return Coverage.score(
          new Coverage(most, query.total), new Coverage(found, weightBySentence[sentence]));
    }

    @Override
    public double score(int sentence, double threshold) {
      enter(sentence);
      // The lexicon's part costs the most, so it is first assumed to be as good as it can be.
      Coverage own = query.ofSentence(sentence);
      Arrays.fill(best, SentenceScore.ONE);
      double score = Coverage.score(new Coverage(ofQuery(sentence, 0), query.total), own);
      if (score >= threshold) {
        table.columnMaxima(words, starts[sentence], starts[sentence + 1], best);
        score = Coverage.score(new Coverage(ofQuery(sentence, 0), query.total), own);
      }
      leave(sentence);
      return score;
    }

    double addPiece(int sentence, double earlier) {
      enter(sentence);
      table.columnMaxima(words, starts[sentence], starts[sentence + 1], best);
      double sum = ofQuery(sentence, earlier);
      leave(sentence);
      return sum;
    }

    private void enter(int sentence) {
      for (int at = starts[sentence]; at < starts[sentence + 1]; at++) {
        occurrences[words[at]]++;
        for (int character : charactersByWord[words[at]]) {
          characterSeenIn[character] = sentence + 1;
        }
      }
    }

    private void leave(int sentence) {
      for (int at = starts[sentence]; at < starts[sentence + 1]; at++) {
        occurrences[words[at]] = 0;
      }
    }

    private double ofQuery(int sentence, double earlier) {
      double sum = earlier;
      for (int i = first; i < first + best.length; i++) {
        int found = 0;
        for (int character : query.characters[i]) {
          found += characterSeenIn[character] == sentence + 1 ? 1 : 0;
        }
        int times = query.numbers[i] < 0 ? 0 : occurrences[query.numbers[i]];
        double credit =
            times > 0 ? 1 : scoring.credit(best[i - first], found, query.characters[i].length);
        sum +=
            query.weights[i]
                * (credit * scoring.concentration(times, query.total, weightBySentence[sentence]));
      }
      return sum;
    }
  }
}
