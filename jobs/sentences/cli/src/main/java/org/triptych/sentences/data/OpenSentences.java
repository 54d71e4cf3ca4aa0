package org.triptych.sentences.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.triptych.data.Derivation;

/**
 * Distinct Chinese sentences from legislation and manuals, as {@code id||sentence}. Those of about
 * the paper's length come first, shuffled by a hash, so that any first rows are a fair sample.
 * Length is counted in characters, so that no change to the segmenter changes the corpus.
 */
public final class OpenSentences implements Derivation {
  private static final int MOST_SENTENCES = 520_000;

  /** So many Chinese characters mostly make the paper's 10 to 30 keywords. */
  private static final int SHORTEST = 23;

  private static final int LONGEST = 60;

  private static final Pattern AFTER_SENTENCE = Pattern.compile("(?<=[。！？；])");
  private static final Pattern WHOLE =
      Pattern.compile(
          "[^，、：”’）)》」][^|\\\\<>{}\\[\\]&\"\\x00-\\x1f\\x85\\u2028\\u2029\\ufffd]*[。！？；]");

  private record Ranked(int misfit, long hash, String text) {
    static Ranked of(String text) {
      int han = hanCount(text);
      return new Ranked(
          Math.max(0, Math.max(SHORTEST - han, han - LONGEST)),
          Hashing.farmHashFingerprint64().hashString(text, UTF_8).asLong(),
          text);
    }
  }

  @Override
  public String name() {
    return "open-sentences";
  }

  @Override
  public void derive(PublishedFiles files, Writer out) throws IOException {
    Set<String> sentences = new HashSet<>();
    files.forEach(
        (path, bytes) ->
            Prose.paragraphs(path, new String(bytes, UTF_8))
                .flatMap(AFTER_SENTENCE::splitAsStream)
                .map(String::strip)
                .filter(OpenSentences::isChineseSentence)
                .forEach(sentences::add));
    List<Ranked> ranked =
        sentences.stream()
            .map(Ranked::of)
            .sorted(
                Comparator.comparingInt(Ranked::misfit)
                    .thenComparingLong(Ranked::hash)
                    .thenComparing(Ranked::text))
            .limit(MOST_SENTENCES)
            .toList();
    for (int i = 0; i < ranked.size(); i++) {
      out.write((i + 1) + "||" + ranked.get(i).text() + "\n");
    }
  }

  private static boolean isChineseSentence(String text) {
    int han = hanCount(text);
    return han >= 8 && 2 * han >= text.length() && WHOLE.matcher(text).matches();
  }

  private static int hanCount(String text) {
    return (int) text.chars().filter(OpenSentences::isHan).count();
  }

  static boolean isHan(int character) {
    return character >= 0x4E00 && character <= 0x9FFF;
  }
}
