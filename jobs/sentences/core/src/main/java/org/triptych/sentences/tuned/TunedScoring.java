package org.triptych.sentences.tuned;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Workers;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.SentenceScore;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * Each word earns a credit in the other sentence: 1 for itself, else the better of what the lexicon
 * and its characters give. The credits are weighted by rarity.
 */
public record TunedScoring(Lexicon lexicon, Tuning tuning, ToDoubleFunction<String> weights)
    implements Scoring {
  public TunedScoring(Lexicon lexicon, Tuning tuning) {
    this(lexicon, tuning, word -> WordForms.weight(word, tuning));
  }

  @Override
  public boolean readsAllWords() {
    return true;
  }

  /** In a corpus, a word that many sentences have also says less. */
  @Override
  public Scoring within(Keywords corpus) {
    int[] sentences = new int[corpus.vocabulary().size()];
    int[] lastSeenIn = new int[sentences.length];
    for (int sentence = 0; sentence < corpus.size(); sentence++) {
      for (int at = corpus.starts()[sentence]; at < corpus.starts()[sentence + 1]; at++) {
        int word = corpus.words()[at];
        sentences[word] += lastSeenIn[word] == sentence + 1 ? 0 : 1;
        lastSeenIn[word] = sentence + 1;
      }
    }
    Map<String, Integer> counts = new HashMap<>();
    IntStream.range(0, sentences.length)
        .forEach(word -> counts.put(corpus.vocabulary().get(word), sentences[word]));
    double size = corpus.size() + 1.0;
    return new TunedScoring(
        lexicon,
        tuning,
        word ->
            weights.applyAsDouble(word)
                * StrictMath.log(size / Math.max(1, counts.getOrDefault(word, 1)))
                / StrictMath.log(size));
  }

  /** {@code units} is the lexicon's best score, and {@code found} of the characters are there. */
  double credit(int units, int found, int characters) {
    double similarity = units * (1.0 / SentenceScore.ONE);
    return Math.max(
        tuning.meaning() * similarity * similarity, tuning.characters() * found / characters);
  }

  /** A long text holds many words by chance, so a match there counts fully only if it recurs. */
  double concentration(int occurrences, double ownWeight, double otherWeight) {
    double times = Math.max(1, occurrences);
    return otherWeight <= ownWeight
        ? 1
        : times / (times + tuning.dilution() * (otherWeight / ownWeight - 1));
  }

  private double total(List<String> words) {
    return words.stream().mapToDouble(weights).reduce(0, Double::sum);
  }

  @Override
  public double score(List<String> a, List<String> b) {
    return Coverage.score(coverage(a, b), coverage(b, a));
  }

  private Coverage coverage(List<String> a, List<String> b) {
    double found = 0;
    double total = 0;
    for (WordMatch match : explain(a, b)) {
      found += match.weight() * match.score();
      total += match.weight();
    }
    return new Coverage(found, total);
  }

  @Override
  public List<WordMatch> explain(List<String> a, List<String> b) {
    Set<String> present =
        b.stream().flatMap(word -> WordForms.characters(word).stream()).collect(Collectors.toSet());
    double own = total(a);
    double other = total(b);
    return a.stream()
        .map(
            word ->
                match(word, b, present, concentration(Collections.frequency(b, word), own, other)))
        .toList();
  }

  private WordMatch match(
      String word, List<String> others, Set<String> present, double concentration) {
    double weight = weights.applyAsDouble(word);
    String closest = lexicon.closest(word, others).orElse("");
    if (closest.equals(word)) {
      return new WordMatch(word, word, concentration, weight, lexicon.shared(word, word));
    }
    List<String> characters = WordForms.characters(word);
    List<String> found = characters.stream().filter(present::contains).toList();
    int units = SentenceScore.units(lexicon.similarity(word, closest));
    double credit = credit(units, found.size(), characters.size());
    if (credit == credit(units, 0, 1)) {
      return new WordMatch(
          word, closest, credit * concentration, weight, lexicon.shared(word, closest));
    }
    String holders =
        others.stream()
            .filter(other -> !Collections.disjoint(WordForms.characters(other), found))
            .distinct()
            .collect(Collectors.joining(" "));
    return new WordMatch(
        word, holders, credit * concentration, weight, "characters " + String.join(" ", found));
  }

  @Override
  public Kernel kernel(Keywords corpus, Workers workers) {
    return new TunedKernel(corpus, this, workers);
  }
}
