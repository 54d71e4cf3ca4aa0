package org.triptych.wordnet.content;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.ReadingAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.triptych.wordnet.Lemmas;

/** A word as kuromoji finds it, with its base form, IPADIC's part of speech, and its reading. */
public record Token(String surface, String base, String tag, String reading) {
  private static final ThreadLocal<JapaneseTokenizer> TOKENIZER =
      ThreadLocal.withInitial(
          () -> new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL));
  private static final Set<String> STOP_WORDS =
      Set.of(
          "する", "ある", "いる", "なる", "できる", "いう", "言う", "れる", "られる", "ない", "よる", "おく", "the", "a",
          "an", "of", "and", "in", "to", "is", "for", "on");

  /** Normalises the text first. Punctuation and spaces are tokens too. */
  public static List<Token> of(String text) {
    List<Token> tokens = new ArrayList<>();
    try (JapaneseTokenizer tokenizer = TOKENIZER.get()) {
      CharTermAttribute surface = tokenizer.addAttribute(CharTermAttribute.class);
      BaseFormAttribute base = tokenizer.addAttribute(BaseFormAttribute.class);
      PartOfSpeechAttribute tag = tokenizer.addAttribute(PartOfSpeechAttribute.class);
      ReadingAttribute reading = tokenizer.addAttribute(ReadingAttribute.class);
      tokenizer.setReader(new StringReader(Lemmas.normalise(text)));
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        String word = surface.toString();
        tokens.add(
            new Token(
                word,
                Objects.requireNonNullElse(base.getBaseForm(), word),
                word.codePoints().anyMatch(Character::isLetter) ? tag.getPartOfSpeech() : "記号",
                Objects.requireNonNullElse(reading.getReading(), word)));
      }
      tokenizer.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return tokens;
  }

  /** A noun, a suffix or a prefix: whatever a compound can be made of. */
  public boolean isNominal() {
    return (tag.startsWith("名詞") && !tag.startsWith("名詞-非自立") && !tag.startsWith("名詞-代名詞"))
        || tag.startsWith("接頭詞");
  }

  boolean isVerbal() {
    return tag.equals("動詞-自立") || tag.equals("形容詞-自立");
  }

  /** Whether it is worth finding an item by. */
  public boolean isContentWord() {
    boolean bound =
        tag.startsWith("接頭詞")
            || tag.startsWith("名詞-数")
            || tag.equals("名詞-接尾-助数詞")
            || tag.equals("名詞-接尾-特殊")
            || tag.equals("名詞-接尾-助動詞語幹");
    boolean oneKana = base.length() == 1 && base.charAt(0) < '一';
    return (isNominal() || isVerbal()) && !bound && !oneKana && !STOP_WORDS.contains(base);
  }
}
