package org.triptych.sentences;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.seg.Segment;
import com.hankcs.hanlp.seg.common.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.triptych.wordnet.Lemmas;

/** Reduces a sentence to its keywords. */
public enum Segmenter {
  /** Segments Chinese text and keeps its nouns, verbs, adjectives and adverbs. */
  CHINESE,
  /** Takes text that is already keywords, divided by spaces. */
  SPACES;

  private static final Pattern WHITESPACE = Pattern.compile("\\s+");

  /** Loads HanLP's dictionaries on first use. */
  private static final class Tagger {
    static final Segment SEGMENT = HanLP.newSegment().enablePartOfSpeechTagging(true);
  }

  /** The keywords in order, normalised, with repeats. */
  public List<String> keywords(String sentence) {
    String text = Lemmas.normalise(sentence);
    if (this == SPACES) {
      return text.isEmpty() ? List.of() : List.of(WHITESPACE.split(text));
    }
    List<String> keywords = new ArrayList<>();
    for (Term term : Tagger.SEGMENT.seg(HanLP.convertToSimplifiedChinese(text))) {
      if ("nvad".indexOf(term.nature.firstChar()) >= 0
          && term.word.codePoints().anyMatch(Character::isLetter)) {
        keywords.addAll(List.of(WHITESPACE.split(term.word.strip())));
      }
    }
    return keywords;
  }
}
