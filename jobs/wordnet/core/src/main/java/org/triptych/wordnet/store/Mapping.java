package org.triptych.wordnet.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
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

  /** Replaces the WordNet tables. Content is kept, and waits to be indexed against the new ones. */
  public void load(Store store) {
    if (StoreState.of(store).stage() == StoreState.Stage.EMPTY) {
      store.load(Table.CONTENT, Set.of(Table.FAMILY), Map.of());
      store.load(Table.STATE, Set.of(Table.FAMILY), Map.of());
    }
    StoreState state =
        new StoreState(StoreState.Stage.LOADING, UUID.randomUUID().toString(), depth, 0, 0);
    state.write(store);
    Set<String> languages =
        wordNet.words().stream().map(Word::language).collect(Collectors.toSet());
    store.loadAll(
        List.of(
            new Store.Load(Table.SYN_WORD, languages, this::synWord),
            new Store.Load(Table.WORD_SYN, state.distances(), this::wordSyn),
            new Store.Load(Table.LOOKUP, languages, this::lookup),
            new Store.Load(
                Table.TAXONOMY,
                Set.of(Table.FAMILY),
                () -> {
                  Map<String, List<Cell>> taxonomy = StoredTaxonomy.rows(wordNet);
                  taxonomy.putAll(Cell.rowOf(StoreState.KEY, Map.of("load", state.load())));
                  return taxonomy;
                })));
    state.at(StoreState.Stage.INDEXING, 0, 0).write(store);
  }

  private Map<String, List<Cell>> lookup() {
    Map<String, List<Cell>> rows = new HashMap<>();
    wordNet
        .words()
        .forEach(
            word ->
                Cell.row(rows, Lemmas.normalise(word.lemma()))
                    .add(new Cell(word.language(), Long.toString(word.id()), word.lemma())));
    return rows;
  }

  private Map<String, List<Cell>> wordSyn() {
    Map<String, List<Cell>> rows = new HashMap<>();
    forEachLink(
        (word, synset, distance) ->
            Cell.row(rows, Long.toString(word.id()))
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
          List<Cell> cells = Cell.row(rows, wordNet.synsetId(synset));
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
}
