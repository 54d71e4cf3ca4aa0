package org.triptych.wordnet.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.triptych.wordnet.content.Readings;
import org.triptych.wordnet.content.Token;

/**
 * Nouns that stand side by side in a post, and may be one name.
 *
 * @param sound the same for each spelling: its reading, without voicing inside or a long ending
 */
record Phrase(String text, String sound, List<Phrase> parts) {
  private static final int MOST_WORDS = 5;
  private static final String VOICED = "ガギグゲゴザジズゼゾダヂヅデドバビブベボ";
  private static final String VOICELESS = "カキクケコサシスセソタチツテトハヒフヘホ";

  /** Nouns that posts are full of whatever their subject. */
  private static final Set<String> CHATTER =
      Set.of(
          "今日", "昨日", "明日", "今年", "今", "人", "さん", "ちゃん", "くん", "的", "中", "たち", "方", "感じ", "自分",
          "みんな", "最高", "好き", "ww", "www");

  /** Every noun of a text, and every run of them. */
  static List<Phrase> in(String text, Predicate<String> known) {
    List<Token> tokens = Token.of(text);
    List<Phrase> phrases = new ArrayList<>();
    for (int from = 0, to; from < tokens.size(); from = Math.max(to, from + 1)) {
      to = from;
      while (to < tokens.size()
          && (joins(tokens.get(to)) || (to > from && isDotInAName(tokens, to)))) {
        to++;
      }
      phrases.addAll(within(tokens.subList(from, to), known));
    }
    return phrases;
  }

  private static boolean joins(Token token) {
    return token.isNominal()
        && !CHATTER.contains(token.base())
        && !token.tag().contains("副詞可能")
        && !token.tag().contains("助動詞語幹")
        && !token.tag().equals("名詞-接尾-特殊");
  }

  private static boolean isDotInAName(List<Token> tokens, int at) {
    return tokens.get(at).surface().equals("・")
        && at + 1 < tokens.size()
        && (tokens.get(at - 1).surface() + tokens.get(at + 1).surface()).matches("[ァ-ヶー]+");
  }

  /** The shorter ones come first, and each knows those inside it. */
  private static List<Phrase> within(List<Token> run, Predicate<String> known) {
    Map<List<Integer>, Phrase> found = new LinkedHashMap<>();
    for (int size = 1; size <= MOST_WORDS; size++) {
      for (int from = 0; from + size <= run.size(); from++) {
        List<Token> words = run.subList(from, from + size);
        Token first = words.get(0);
        Token last = words.get(size - 1);
        boolean starts =
            (first.isContentWord() && !first.tag().startsWith("名詞-接尾"))
                || (size > 1 && first.tag().startsWith("接頭詞"));
        if (starts && last.isContentWord()) {
          List<Phrase> parts = new ArrayList<>();
          for (int start = from; start < from + size; start++) {
            for (int end = start + 1; end <= from + size; end++) {
              Optional.ofNullable(found.get(List.of(start, end))).ifPresent(parts::add);
            }
          }
          found.put(List.of(from, from + size), of(words, from > 0, known, parts));
        }
      }
    }
    return List.copyOf(found.values());
  }

  private static Phrase of(
      List<Token> words, boolean inside, Predicate<String> known, List<Phrase> parts) {
    String text = words.stream().map(Token::surface).collect(Collectors.joining());
    // The ガニ of 越前ガニ is カニ, but the バス of 高速バス is no ハス.
    boolean voiced =
        inside
            && words.size() == 1
            && !known.test(text)
            && !text.equals(voiceless(text))
            && Readings.spellings(voiceless(text)).stream().anyMatch(known);
    StringBuilder sound = new StringBuilder();
    for (Token word : words) {
      String reading = Readings.katakana(word.reading()).replace("・", "");
      sound.append(voiced || !sound.isEmpty() ? voiceless(reading) : reading);
    }
    return new Phrase(
        voiced ? voiceless(text) : text, sound.toString().replaceFirst("(?<=.{3})ー$", ""), parts);
  }

  private static String voiceless(String katakana) {
    int at = katakana.isEmpty() ? -1 : VOICED.indexOf(katakana.charAt(0));
    return at < 0 ? katakana : VOICELESS.charAt(at) + katakana.substring(1);
  }
}
