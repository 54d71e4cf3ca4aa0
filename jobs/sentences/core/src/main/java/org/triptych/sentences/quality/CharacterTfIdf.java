package org.triptych.sentences.quality;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.triptych.sentences.lexicon.Simplified;

/** The baseline of the cosine between TF-IDF vectors of characters, with smoothed IDF. */
final class CharacterTfIdf {
  private final Map<Integer, Integer> textsWith = new HashMap<>();
  private final int size;

  CharacterTfIdf(List<String> collection) {
    size = collection.size();
    collection.forEach(
        text ->
            characters(text)
                .distinct()
                .forEach(character -> textsWith.merge(character, 1, Integer::sum)));
  }

  private static IntStream characters(String text) {
    return Simplified.of(text).codePoints().filter(Character::isLetterOrDigit);
  }

  /** The text's vector, of length 1. */
  Map<Integer, Double> vector(String text) {
    Map<Integer, Double> vector = new HashMap<>();
    characters(text)
        .forEach(
            character ->
                vector.merge(
                    character,
                    1 + Math.log((size + 1.0) / (textsWith.getOrDefault(character, 0) + 1)),
                    Double::sum));
    double length =
        Math.sqrt(vector.values().stream().mapToDouble(weight -> weight * weight).sum());
    vector.replaceAll((character, weight) -> weight / length);
    return vector;
  }

  double cosine(String a, String b) {
    Map<Integer, Double> other = vector(b);
    return vector(a).entrySet().stream()
        .mapToDouble(entry -> entry.getValue() * other.getOrDefault(entry.getKey(), 0.0))
        .sum();
  }

  /** A function from a query to its cosine with each of these texts. */
  Function<String, double[]> search(List<String> texts) {
    Map<Integer, List<Map.Entry<Integer, Double>>> postings = new HashMap<>();
    IntStream.range(0, texts.size())
        .forEach(
            text ->
                vector(texts.get(text))
                    .forEach(
                        (character, weight) ->
                            postings
                                .computeIfAbsent(character, absent -> new ArrayList<>())
                                .add(Map.entry(text, weight))));
    return query -> {
      double[] scores = new double[texts.size()];
      vector(query)
          .forEach(
              (character, weight) ->
                  postings
                      .getOrDefault(character, List.of())
                      .forEach(posting -> scores[posting.getKey()] += weight * posting.getValue()));
      return scores;
    };
  }
}
