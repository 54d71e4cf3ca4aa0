package org.triptych.wordnet.store;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.Lookups;
import org.triptych.wordnet.Synset;
import org.triptych.wordnet.Word;

/** Reads WordNet back from the tables that {@link Mapping} wrote. */
public record StoredWordNet(Store store) implements Lookups {
  /** A synset at some distance above a word. */
  public record Reached(Synset synset, int distance) {}

  /** The words that are spelt like this once normalised. */
  public List<Word> lookup(String lemma) {
    return store.row(Table.LOOKUP, Lemmas.normalise(lemma)).stream()
        .map(cell -> new Word(Long.parseLong(cell.qualifier()), cell.family(), cell.value()))
        .toList();
  }

  /** A lemma's own synsets and those above them, as far as the tables go. */
  public List<Reached> reach(String lemma) {
    return lookup(lemma).stream()
        .flatMap(word -> store.row(Table.WORD_SYN, Long.toString(word.id())).stream())
        .map(
            cell ->
                new Reached(
                    new Synset(cell.qualifier(), cell.value()), Integer.parseInt(cell.family())))
        .distinct()
        .toList();
  }

  /** The words of the synset itself. */
  public Set<Word> members(String synset) {
    return words(store.row(Table.SYN_WORD, synset), '1');
  }

  @Override
  public Set<Synset> hypernyms(String lemma) {
    Set<Synset> parents = new HashSet<>();
    for (Word word : lookup(lemma)) {
      if (word.lemma().equals(lemma)) {
        store
            .row(Table.WORD_SYN, Long.toString(word.id()), "2")
            .forEach(cell -> parents.add(new Synset(cell.qualifier(), cell.value())));
      }
    }
    return parents;
  }

  @Override
  public Set<Word> hyponymWords(String synset) {
    return words(store.row(Table.SYN_WORD, synset), '2');
  }

  @Override
  public Set<Word> hyponymWords(String synset, String language) {
    return words(store.row(Table.SYN_WORD, synset, language), '2');
  }

  private static Set<Word> words(List<Cell> cells, char distance) {
    Set<Word> words = new HashSet<>();
    for (Cell cell : cells) {
      int space = cell.value().indexOf(' ');
      if (cell.value().lastIndexOf(distance, space) >= 0) {
        words.add(
            new Word(
                Long.parseLong(cell.qualifier()),
                cell.family(),
                cell.value().substring(space + 1)));
      }
    }
    return words;
  }
}
