package org.triptych.sentences;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.seg.Segment;
import com.hankcs.hanlp.seg.common.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.triptych.formats.InputException;
import org.triptych.sentences.lexicon.Simplified;
import org.triptych.wordnet.Lemmas;

/**
 * Divides a sentence into normalised words.
 *
 * @param segmented whether the text is already keywords, divided by spaces
 */
public record Segmenter(boolean segmented, UserDictionary dictionary) {
  /** The length of the longest sentence that is taken. */
  public static final int MOST_CHARACTERS = 20_000;

  public static final Segmenter CHINESE = new Segmenter(false, UserDictionary.NONE);
  public static final Segmenter SPACES = new Segmenter(true, UserDictionary.NONE);
  private static final Pattern WHITESPACE = Pattern.compile("\\s+");

  /**
   * A sentence's words in order, and those among them that are nouns, verbs, adjectives or adverbs.
   */
  public record Words(List<String> all, List<String> keywords) {}

  /** Loads HanLP's dictionary on first use. */
  private static final class Tagger {
    // HanLP's extra dictionary joins words into compounds that no lexicon has.
    static final Segment SEGMENT =
        HanLP.newSegment().enablePartOfSpeechTagging(true).enableCustomDictionary(false);
  }

  /** Starts to load the dictionaries on another thread, for a caller that has other work first. */
  public static void loadAhead() {
    Thread loader = new Thread(() -> Tagger.SEGMENT.seg("分词"));
    loader.setDaemon(true);
    loader.start();
  }

  public List<String> keywords(String sentence) {
    return asWritten(sentence).keywords();
  }

  /** A word has a character at least, so this limits a sentence's keywords before any is found. */
  public static void requireShort(String sentence) {
    if (sentence.length() > MOST_CHARACTERS) {
      throw new InputException(
          "the sentence that starts \""
              + sentence.substring(0, 20)
              + "\" is longer than "
              + MOST_CHARACTERS
              + " characters; divide it");
    }
  }

  /** {@code all} has the mainland's words for Taiwan's; the keywords are the paper's, and stay. */
  public Words words(String sentence) {
    Words written = asWritten(sentence);
    return new Words(inMainlandWords(written.all()), written.keywords());
  }

  List<String> inMainlandWords(List<String> words) {
    return segmented ? words : MainlandWords.of(words, dictionary);
  }

  Words asWritten(String sentence) {
    requireShort(sentence);
    if (segmented) {
      String text = Lemmas.normalise(sentence);
      List<String> words = text.isEmpty() ? List.of() : List.of(WHITESPACE.split(text));
      return new Words(words, words);
    }
    Words words = new Words(new ArrayList<>(), new ArrayList<>());
    String text = Simplified.of(sentence);
    int done = 0;
    for (int at = 0; at < text.length(); at++) {
      int length = dictionary.longestAt(text, at);
      if (length > 0) {
        tag(text.substring(done, at), words);
        done = at + length;
        add(text.substring(at, done), true, words);
        at = done - 1;
      }
    }
    tag(text.substring(done), words);
    return words;
  }

  private static void tag(String text, Words words) {
    for (Term term : text.isEmpty() ? List.<Term>of() : Tagger.SEGMENT.seg(text)) {
      if (term.word.codePoints().anyMatch(Character::isLetterOrDigit)) {
        add(term.word.strip(), "nvad".indexOf(term.nature.firstChar()) >= 0, words);
      }
    }
  }

  private static void add(String word, boolean isKeyword, Words words) {
    List<String> parts = word.length() > 2 ? List.of(WHITESPACE.split(word)) : List.of(word);
    words.all().addAll(parts);
    if (isKeyword) {
      words.keywords().addAll(parts);
    }
  }
}
