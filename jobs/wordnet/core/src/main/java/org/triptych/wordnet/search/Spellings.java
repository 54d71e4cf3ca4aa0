package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Counts the posts of each phrase, with its spellings together and its homophones apart. */
final class Spellings {
  private final Map<String, Map<String, Counted>> bySound = new HashMap<>();

  /** A spelling, with the posts that have it and the longer phrases that it stands in. */
  private record Counted(String text, Set<Integer> posts, Set<Counted.Key> inside) {
    private record Key(String sound, String text) {}
  }

  /** The spellings of one word, the commonest first. */
  private record Word(List<Counted> spellings, Set<Integer> posts) {}

  void add(int post, Phrase phrase) {
    counted(phrase).posts().add(post);
    phrase
        .parts()
        .forEach(
            part -> counted(part).inside().add(new Counted.Key(phrase.sound(), phrase.text())));
  }

  private Counted counted(Phrase phrase) {
    return bySound
        .computeIfAbsent(phrase.sound(), any -> new HashMap<>())
        .computeIfAbsent(
            phrase.text(), text -> new Counted(text, new HashSet<>(), new HashSet<>()));
  }

  /**
   * Each word with its posts. If it mostly stands in one longer name, those posts are the name's
   * alone.
   */
  Map<String, Set<Integer>> words() {
    Map<Counted.Key, Word> bySpelling = new HashMap<>();
    List<Word> words = new ArrayList<>();
    bySound.forEach(
        (sound, spellings) ->
            grouped(spellings.values())
                .forEach(
                    word -> {
                      words.add(word);
                      word.spellings()
                          .forEach(
                              each -> bySpelling.put(new Counted.Key(sound, each.text()), word));
                    }));
    Map<String, Set<Integer>> kept = new HashMap<>();
    for (Word word : words) {
      Set<Integer> posts = new HashSet<>(word.posts());
      word.spellings().stream()
          .flatMap(each -> each.inside().stream())
          .map(longer -> requireNonNull(bySpelling.get(longer)).posts())
          .filter(named -> 2 * named.size() > word.posts().size())
          .forEach(posts::removeAll);
      if (!posts.isEmpty()) {
        kept.computeIfAbsent(word.spellings().get(0).text(), any -> new HashSet<>()).addAll(posts);
      }
    }
    return kept;
  }

  /**
   * A spelling joins the one word that has all its kanji. 橋 and 箸 stay apart, and はし joins neither.
   */
  private static List<Word> grouped(Collection<Counted> spellings) {
    List<Word> words = new ArrayList<>();
    for (Counted spelling :
        spellings.stream()
            .sorted(
                Comparator.<Counted>comparingInt(each -> -kanji(each).size())
                    .thenComparing(Counted::text))
            .toList()) {
      List<Word> fitting =
          words.stream()
              .filter(word -> kanji(word.spellings().get(0)).containsAll(kanji(spelling)))
              .toList();
      Word word =
          fitting.size() == 1
              ? fitting.get(0)
              : words.stream()
                  .filter(each -> kanji(each.spellings().get(0)).equals(kanji(spelling)))
                  .findFirst()
                  .orElseGet(() -> new Word(new ArrayList<>(), new HashSet<>()));
      if (word.spellings().isEmpty()) {
        words.add(word);
      }
      word.spellings().add(spelling);
      word.posts().addAll(spelling.posts());
    }
    words.forEach(
        word -> word.spellings().sort(Comparator.comparingInt(each -> -each.posts().size())));
    return words;
  }

  private static Set<Integer> kanji(Counted spelling) {
    return spelling
        .text()
        .codePoints()
        .filter(Character::isIdeographic)
        .boxed()
        .collect(Collectors.toSet());
  }
}
