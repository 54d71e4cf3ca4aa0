package org.triptych.wordnet.search;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.triptych.wordnet.Lemmas;

/** Finds the nouns, verbs and adjectives of Japanese text, in their base forms. Not thread-safe. */
public final class Analyser {
  private static final Pattern CONTENT_WORD = Pattern.compile("名詞-(?!非自立|代名詞|数|接尾).*|動詞-自立|形容詞-自立");

  private final JapaneseTokenizer tokenizer =
      new JapaneseTokenizer(null, true, JapaneseTokenizer.Mode.NORMAL);
  private final CharTermAttribute surface = tokenizer.addAttribute(CharTermAttribute.class);
  private final BaseFormAttribute baseForm = tokenizer.addAttribute(BaseFormAttribute.class);
  private final PartOfSpeechAttribute partOfSpeech =
      tokenizer.addAttribute(PartOfSpeechAttribute.class);

  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    try (tokenizer) {
      tokenizer.setReader(new StringReader(Lemmas.normalise(text)));
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        if (CONTENT_WORD.matcher(partOfSpeech.getPartOfSpeech()).matches()) {
          words.add(Objects.requireNonNullElse(baseForm.getBaseForm(), surface.toString()));
        }
      }
      tokenizer.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }
}
