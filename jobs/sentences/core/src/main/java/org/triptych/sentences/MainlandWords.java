package org.triptych.sentences;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.hankcs.hanlp.dictionary.CoreDictionary;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;
import org.triptych.sentences.lexicon.Simplified;
import org.triptych.wordnet.Lemmas;

/** Gives Taiwan's words, many of which Hong Kong shares, the mainland's form, by OpenCC's table. */
final class MainlandWords {
  private static final String TABLE = "/data/dictionary/TWPhrases.txt";

  /** The segmenter lacks most of these words, and cuts one into as many as this. */
  private static final int MOST_PARTS = 5;

  private MainlandWords() {}

  /** Loads the table on first use. */
  private static final class Table {
    static final Map<String, String> MAINLAND = read();
    static final Set<Character> FIRST_CHARACTERS =
        MAINLAND.keySet().stream().map(word -> word.charAt(0)).collect(Collectors.toSet());
  }

  private static Map<String, String> read() {
    List<String[]> pairs =
        Lines.all(
                new Source(
                    TABLE,
                    () -> requireNonNull(MainlandWords.class.getResourceAsStream(TABLE)),
                    UTF_8))
            .stream()
            .map(line -> line.strip().split(" "))
            .filter(pair -> pair.length == 2)
            .toList();
    Set<String> mainland =
        pairs.stream().map(pair -> Lemmas.normalise(pair[0])).collect(Collectors.toSet());
    Map<String, String> commonest = new HashMap<>();
    for (String[] pair : pairs) {
      String regional = Simplified.of(pair[1]);
      // 文件 is a document in Taiwan and a file on the mainland, so it has to stay.
      if (regional.length() > 1 && !mainland.contains(regional)) {
        commonest.merge(
            regional,
            Lemmas.normalise(pair[0]),
            BinaryOperator.maxBy(Comparator.comparingInt(CoreDictionary::getTermFrequency)));
      }
    }
    return commonest;
  }

  /** Only whole words are replaced, so 电影片段 keeps its 影片, and none of the user's own. */
  static List<String> of(List<String> words, UserDictionary own) {
    List<String> converted = new ArrayList<>(words.size());
    int from = 0;
    while (from < words.size()) {
      String word = words.get(from);
      int to =
          Table.FIRST_CHARACTERS.contains(word.charAt(0)) && !own.has(word)
              ? Math.min(words.size(), from + MOST_PARTS)
              : from;
      while (to > from && !Table.MAINLAND.containsKey(String.join("", words.subList(from, to)))) {
        to--;
      }
      converted.addAll(
          to == from
              ? List.of(word)
              : Segmenter.CHINESE
                  .asWritten(
                      requireNonNull(Table.MAINLAND.get(String.join("", words.subList(from, to)))))
                  .all());
      from = Math.max(to, from + 1);
    }
    return converted;
  }

  /** A text with traditional characters as the mainland would write it; any other as it is. */
  static String of(String text) {
    CharsetEncoder simplified = Charset.forName("GB2312").newEncoder();
    if (text.chars().allMatch(c -> !Character.isIdeographic(c) || simplified.canEncode((char) c))) {
      return text;
    }
    return Pattern.compile("\\p{IsHan}+")
        .matcher(text)
        .replaceAll(run -> String.join("", Segmenter.CHINESE.words(run.group()).all()));
  }
}
