package org.triptych.wordnet.content;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.triptych.wordnet.Lemmas;

/** The words of a Japanese text. Which compounds count depends on what WordNet knows. */
public final class Analysis {
  private static final int MOST_PARTS = 5;

  /** Endings that say only where: 浜辺 is a 浜, and no kind of 辺. */
  private static final String PLACES = "辺際端側";

  private final List<Token> tokens;

  /**
   * One word.
   *
   * @param parts a compound's own words, or the known ending of a name: the 寺 of 清水寺
   * @param firstSentence whether no full stop comes before it
   */
  public record Found(String word, List<String> parts, boolean noun, boolean firstSentence) {}

  public Analysis(String text) {
    tokens = Token.of(text);
  }

  /** What a keyword may be listed under, best first: itself, then without its inflection. */
  public static List<String> forms(String keyword) {
    String typed = Lemmas.normalise(keyword);
    List<String> forms = new ArrayList<>(List.of(typed));
    if (typed.isEmpty()
        || Character.UnicodeScript.of(typed.charAt(typed.length() - 1))
            != Character.UnicodeScript.HIRAGANA) {
      return forms;
    }
    List<Token> tokens = Token.of(typed);
    for (int last = tokens.size() - 1; last >= 0; last--) {
      Token token = tokens.get(last);
      forms.add(new Analysis(tokens).joined(0, last + 1));
      if (token.isContentWord() && !token.tag().startsWith("名詞-接尾")) {
        break;
      }
    }
    return forms.stream().distinct().toList();
  }

  /** The first of a keyword's forms that is known. The keyword as typed needs no analysis. */
  public static Optional<String> lemma(String keyword, Predicate<String> known) {
    return Optional.of(Lemmas.normalise(keyword))
        .filter(known)
        .or(() -> forms(keyword).stream().filter(known).findFirst());
  }

  private Analysis(List<Token> tokens) {
    this.tokens = tokens;
  }

  /** Everything that {@link #words} may ask about. */
  public Set<String> candidates() {
    Set<String> candidates = new HashSet<>();
    // Nothing is known, so every compound and every ending gets tried.
    words(
        candidate -> {
          candidates.add(candidate);
          return false;
        });
    return candidates;
  }

  /** The content words in base form; where WordNet knows a compound, the longest. */
  public List<Found> words(Predicate<String> known) {
    List<Found> words = new ArrayList<>();
    boolean firstSentence = true;
    for (int from = 0, to; from < tokens.size(); from = to) {
      Token token = tokens.get(from);
      firstSentence &= !token.surface().contains("。");
      to = compoundEnd(from, known);
      if (to > from + 1) {
        words.add(
            new Found(
                joined(from, to),
                tokens.subList(from, to).stream()
                    .filter(Token::isContentWord)
                    .map(Token::base)
                    .toList(),
                token.isNominal(),
                firstSentence));
      } else if (token.isContentWord()) {
        words.add(
            new Found(
                token.base(),
                known.test(token.base()) ? List.of() : knownEnding(token, known),
                token.isNominal(),
                firstSentence));
      }
    }
    return words;
  }

  private int compoundEnd(int from, Predicate<String> known) {
    Predicate<Token> sameKind = tokens.get(from).isNominal() ? Token::isNominal : Token::isVerbal;
    int end = from;
    while (end < tokens.size() && end < from + MOST_PARTS && sameKind.test(tokens.get(end))) {
      end++;
    }
    while (end > from + 1 && !known.test(joined(from, end))) {
      end--;
    }
    return Math.max(end, from + 1);
  }

  /** A Japanese compound's head comes last, and says what a place is. A person's name does not. */
  private static List<String> knownEnding(Token token, Predicate<String> known) {
    String word = token.base();
    if (!token.isNominal() || token.tag().contains("人名")) {
      return List.of();
    }
    return IntStream.range(1, word.length())
        .filter(at -> Character.isIdeographic(word.charAt(at)))
        .mapToObj(word::substring)
        .filter(known)
        .limit(1)
        .toList();
  }

  /** What a word that nothing has is a kind of: its head, unless that only says where. */
  public static List<String> kindOf(Found found) {
    String word = found.word();
    if (word.length() < 2 || PLACES.indexOf(word.charAt(word.length() - 1)) < 0) {
      return found.parts();
    }
    return List.of(word.substring(0, word.length() - 1));
  }

  private String joined(int from, int to) {
    StringBuilder text = new StringBuilder();
    tokens.subList(from, to - 1).forEach(token -> text.append(token.surface()));
    return text.append(tokens.get(to - 1).base()).toString();
  }
}
