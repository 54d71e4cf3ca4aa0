package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Readings;

/** The user's dictionary: names that trend whole, each under its first spelling. */
final class UserWords {
  private static final Pattern SEPARATOR = Pattern.compile("[,;\t、\"]");

  private final Map<String, String> firstSpellings = new HashMap<>();
  private final int longest;

  UserWords(List<String> lines) {
    for (String line : lines) {
      List<String> spellings =
          SEPARATOR
              .splitAsStream(Lemmas.normalise(line))
              .map(String::strip)
              .filter(word -> !word.isEmpty())
              .toList();
      spellings.forEach(
          spelling -> firstSpellings.put(Readings.katakana(spelling), spellings.get(0)));
    }
    longest = firstSpellings.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  /** The text without these words, which {@code found} is told of. The longest wins. */
  String without(String text, Consumer<String> found) {
    String folded = Readings.katakana(text);
    StringBuilder rest = new StringBuilder();
    for (int from = 0, to; from < text.length(); from = Math.max(to, from + 1)) {
      to = Math.min(text.length(), from + longest);
      while (to > from && !firstSpellings.containsKey(folded.substring(from, to))) {
        to--;
      }
      if (to > from) {
        found.accept(requireNonNull(firstSpellings.get(folded.substring(from, to))));
      }
      rest.append(to > from ? ' ' : text.charAt(from));
    }
    return rest.toString();
  }
}
