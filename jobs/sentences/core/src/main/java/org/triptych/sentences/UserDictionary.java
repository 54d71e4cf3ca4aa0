package org.triptych.sentences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.lexicon.Simplified;

/** Words of the user's own. Each is kept whole as a keyword, and may borrow known words' senses. */
public final class UserDictionary {
  public static final UserDictionary NONE = new UserDictionary(List.of());

  /** The count and tag that other segmenters' dictionaries put after a word. */
  private static final Pattern COUNT_OR_TAG = Pattern.compile("\\d+|[a-z]{1,3}");

  private final SortedMap<String, List<String>> synonyms = new TreeMap<>();
  private final int longest;

  /** Each line is a word, then perhaps words of the lexicon that mean the same. */
  public UserDictionary(List<String> lines) {
    for (String line : lines) {
      List<String> words =
          Pattern.compile("[\\s,;=]+")
              .splitAsStream(Simplified.of(line))
              .filter(word -> !word.isEmpty())
              .toList();
      if (!words.isEmpty() && !line.startsWith("#")) {
        synonyms
            .computeIfAbsent(words.get(0), word -> new ArrayList<>())
            .addAll(
                words.stream()
                    .skip(1)
                    .filter(word -> !COUNT_OR_TAG.matcher(word).matches())
                    .toList());
      }
    }
    longest = synonyms.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  /** The entries in their one standard form. */
  public List<String> lines() {
    return synonyms.entrySet().stream()
        .map(entry -> (entry.getKey() + " " + String.join(" ", entry.getValue())).strip())
        .toList();
  }

  boolean has(String word) {
    return synonyms.containsKey(word);
  }

  /** The length of the longest entry that starts here and cuts no Latin word, or 0. */
  int longestAt(String text, int at) {
    for (int length = Math.min(longest, text.length() - at); length > 0; length--) {
      if (synonyms.containsKey(text.substring(at, at + length))
          && !insideLatinWord(text, at)
          && !insideLatinWord(text, at + length)) {
        return length;
      }
    }
    return 0;
  }

  private static boolean insideLatinWord(String text, int at) {
    return at > 0 && at < text.length() && text.substring(at - 1, at + 1).matches("[a-z0-9]{2}");
  }

  /** The lexicon with these words added. */
  public Lexicon extend(Lexicon lexicon) {
    Map<String, int[]> added = new HashMap<>();
    synonyms.forEach(
        (word, same) -> {
          same.forEach(
              synonym ->
                  InputException.require(
                      lexicon.senses(synonym).length > 0,
                      "the dictionary explains "
                          + word
                          + " by "
                          + synonym
                          + ", which "
                          + lexicon.name()
                          + " lacks too"));
          added.put(
              word,
              Stream.concat(Stream.of(word), same.stream())
                  .flatMapToInt(each -> Arrays.stream(lexicon.senses(each)))
                  .distinct()
                  .toArray());
        });
    return added.isEmpty() ? lexicon : new Extended(lexicon, added);
  }

  private record Extended(Lexicon base, Map<String, int[]> added) implements Lexicon {
    @Override
    public String name() {
      return base.name();
    }

    @Override
    public String checksum() {
      return base.checksum();
    }

    @Override
    public int[] senses(String word) {
      return added.getOrDefault(word, base.senses(word));
    }

    @Override
    public double senseSimilarity(int a, int b) {
      return base.senseSimilarity(a, b);
    }

    @Override
    public IntFunction<double[]> against(int[] senses) {
      return base.against(senses);
    }

    @Override
    public List<String> sharedBySenses(int a, int b) {
      return base.sharedBySenses(a, b);
    }
  }
}
