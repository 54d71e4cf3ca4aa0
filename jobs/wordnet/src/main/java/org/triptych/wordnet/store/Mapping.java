package org.triptych.wordnet.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.Word;
import org.triptych.wordnet.WordNet;

/** Lays a WordNet out as the paper's tables. Distance 1 is a word's own synset, 2 its parent. */
public record Mapping(WordNet wordNet, int depth) {
  public Mapping {
    InputException.require(depth >= 1 && depth <= 9, "the depth must be from 1 to 9");
  }

  private interface Link {
    void accept(Word word, int synset, int distance);
  }

  /** Replaces the three WordNet tables, and empties the content index. */
  public void load(Store store) {
    Set<String> languages =
        wordNet.words().stream().map(Word::language).collect(Collectors.toSet());
    Set<String> distances =
        IntStream.rangeClosed(1, depth).mapToObj(Integer::toString).collect(Collectors.toSet());
    store.load(Table.LOOKUP, languages, lookup());
    store.load(Table.WORD_SYN, distances, wordSyn());
    store.load(Table.SYN_WORD, languages, synWord());
    store.load(Table.SYN_CON, distances, Map.of());
  }

  private Map<String, List<Cell>> lookup() {
    Map<String, List<Cell>> rows = new HashMap<>();
    wordNet
        .words()
        .forEach(
            word ->
                cells(rows, Lemmas.normalise(word.lemma()))
                    .add(new Cell(word.language(), Long.toString(word.id()), word.lemma())));
    return rows;
  }

  private Map<String, List<Cell>> wordSyn() {
    Map<String, List<Cell>> rows = new HashMap<>();
    forEachLink(
        (word, synset, distance) ->
            cells(rows, Long.toString(word.id()))
                .add(
                    new Cell(
                        Integer.toString(distance),
                        wordNet.synsetId(synset),
                        wordNet.gloss(synset))));
    return rows;
  }

  private Map<String, List<Cell>> synWord() {
    Map<String, List<Cell>> rows = new HashMap<>();
    forEachLink(
        (word, synset, distance) -> {
          List<Cell> cells = cells(rows, wordNet.synsetId(synset));
          String id = Long.toString(word.id());
          // A word can be in a synset and also in its child, yet has one cell: it lists both
          // distances.
          boolean again = !cells.isEmpty() && cells.get(cells.size() - 1).qualifier().equals(id);
          String value =
              distance + (again ? cells.remove(cells.size() - 1).value() : " " + word.lemma());
          cells.add(new Cell(word.language(), id, value));
        });
    return rows;
  }

  private void forEachLink(Link link) {
    List<Word> words = wordNet.words();
    for (int word = 0; word < words.size(); word++) {
      int[] level = wordNet.synsetsOf(word);
      for (int distance = 1; distance <= depth; distance++) {
        level = distance == 1 ? level : wordNet.taxonomy().parents(level);
        for (int synset : level) {
          link.accept(words.get(word), synset, distance);
        }
      }
    }
  }

  private static List<Cell> cells(Map<String, List<Cell>> rows, String key) {
    return rows.computeIfAbsent(key, absent -> new ArrayList<>(2));
  }
}
