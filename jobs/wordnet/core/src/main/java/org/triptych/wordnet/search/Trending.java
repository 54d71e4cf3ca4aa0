package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.Texts;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Readings;
import org.triptych.wordnet.content.Senses;
import org.triptych.wordnet.store.Store;

/** A popular keyword, and the number of posts that have it. */
public record Trending(String keyword, long posts) {
  private static final Field TEXT =
      Field.required(
          "text", "text post content body message 本文 full_text tweet 投稿 ツイート テキスト 内容 正文");
  private static final Pattern NOT_WORDS =
      Pattern.compile("https?://[\\x21-\\x7e]+|@\\w+|\\bRT\\b");

  /** A post a line; or, from a table, the column given or one named {@code text} or the like. */
  public static List<String> readPosts(Source source, Optional<String> column) {
    List<String> posts =
        Texts.read(column.map(name -> source.withColumns(List.of(name))).orElse(source), TEXT);
    InputException.require(!posts.isEmpty(), source.name() + " holds no posts");
    return posts;
  }

  /**
   * The nouns and names that are in the most posts. One post counts once, however often it repeats
   * one.
   *
   * @param dictionary the user's words, a line for each with any further spellings after commas
   */
  public static List<Trending> in(
      List<String> posts, Store store, int count, List<String> dictionary) {
    UserWords own = new UserWords(dictionary);
    Senses senses = new Senses(store);
    Spellings spellings = new Spellings();
    Map<String, Set<Integer>> found = new HashMap<>();
    List<String> folded = new ArrayList<>();
    for (String post : posts) {
      int number = folded.size();
      String text = Lemmas.normalise(NOT_WORDS.matcher(post).replaceAll(" "));
      folded.add(Readings.katakana(text));
      Phrase.in(
              own.without(
                  text, word -> found.computeIfAbsent(word, any -> new HashSet<>()).add(number)),
              senses::knows)
          .forEach(phrase -> spellings.add(number, phrase));
    }
    spellings
        .words()
        .forEach(
            (word, holders) -> found.computeIfAbsent(word, any -> new HashSet<>()).addAll(holders));
    commonest(found, 5L * count).stream()
        .map(Trending::keyword)
        .filter(word -> word.matches("(?=.{4})(?=.*\\p{IsHan}).*[ぁ-ヶ]{2}.*"))
        .forEach(name -> addInEitherKana(name, folded, found));
    return commonest(found, count);
  }

  /** Kuromoji takes the がに of 越前がに for particles, and so misses that post for the name 越前ガニ. */
  private static void addInEitherKana(
      String name, List<String> folded, Map<String, Set<Integer>> found) {
    String text = Readings.katakana(name);
    Set<Integer> holders = requireNonNull(found.get(name));
    List<Integer> missed =
        IntStream.range(0, folded.size())
            .boxed()
            .filter(post -> folded.get(post).contains(text) && !holders.contains(post))
            .toList();
    found.forEach(
        (other, theirs) -> {
          if (!missed.isEmpty() && name.contains(other)) {
            missed.forEach(theirs::remove);
          }
        });
    holders.addAll(missed);
  }

  private static List<Trending> commonest(Map<String, Set<Integer>> found, long count) {
    return found.entrySet().stream()
        .filter(word -> !word.getValue().isEmpty())
        .map(word -> new Trending(word.getKey(), word.getValue().size()))
        .sorted(
            Comparator.comparingLong(Trending::posts).reversed().thenComparing(Trending::keyword))
        .limit(count)
        .toList();
  }
}
