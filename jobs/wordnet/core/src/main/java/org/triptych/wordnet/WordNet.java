package org.triptych.wordnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;

/** Words, synsets and their hypernyms. Synsets are numbered from 0, and words likewise. */
public final class WordNet {
  private static final int[] NONE = {};

  private final List<String> synsetIds;
  private final List<String> glosses;
  private final Taxonomy taxonomy;
  private final List<Word> words;
  private final int[][] synsetsByWord;
  private final Map<String, int[]> synsetsByLemma = new HashMap<>();

  private WordNet(Builder built) {
    synsetIds = built.synsetIds;
    glosses = built.glosses;
    taxonomy = new Taxonomy(built.parents.toArray(int[][]::new));
    words = built.words;
    synsetsByWord = built.synsetsByWord.toArray(int[][]::new);
    for (int word = 0; word < words.size(); word++) {
      synsetsByLemma.merge(
          Lemmas.normalise(words.get(word).lemma()),
          synsetsByWord[word],
          (some, more) ->
              IntStream.concat(Arrays.stream(some), Arrays.stream(more)).distinct().toArray());
    }
  }

  /** WordNet 3.0's synsets with the lemmas of an Open Multilingual Wordnet file. */
  public static WordNet of(Source lemmas, boolean withEnglish) {
    return of(lemmas, withEnglish, lemma -> true);
  }

  /** The same with only the wanted lemmas, which is quicker to make. */
  public static WordNet of(Source lemmas, boolean withEnglish, Predicate<String> wanted) {
    CompletableFuture<List<Sense>> foreign =
        CompletableFuture.supplyAsync(() -> Sense.read(lemmas));
    Builder builder = new Builder();
    Map<String, Word> words = new HashMap<>();
    Consumer<Sense> add =
        sense -> {
          if (wanted.test(sense.lemma())) {
            builder.sense(
                words.computeIfAbsent(
                    sense.language().concat(sense.lemma()),
                    key -> new Word(words.size() + 1L, sense.language(), sense.lemma())),
                sense.synset());
          }
        };
    for (Princeton.Synset synset : Princeton.synsets(false)) {
      builder.gloss(synset.id(), synset.definition());
      synset.pointers().forEach(parent -> builder.hypernym(synset.id(), parent.target()));
      if (withEnglish) {
        Sense.english(synset).forEach(add);
      }
    }
    foreign.join().forEach(add);
    return builder.build();
  }

  /** Adds the Japanese definitions of an Open Multilingual Wordnet file to the glosses. */
  public void addGlosses(Source file) {
    Map<String, String> japanese = new HashMap<>();
    Lines.forEach(
        file,
        (line, number) -> {
          String[] cells = line.split("\t");
          if (cells.length > 3 && cells[1].equals("jpn:def")) {
            japanese.merge(cells[0], "; " + cells[3].strip(), String::concat);
          }
        });
    InputException.require(
        !japanese.isEmpty(),
        file.name()
            + " holds no Japanese gloss: a line of a synset, jpn:def, a number and the text,"
            + " divided by tabs");
    IntStream.range(0, synsetCount())
        .forEach(
            synset ->
                glosses.set(synset, gloss(synset) + japanese.getOrDefault(synsetId(synset), "")));
  }

  public Taxonomy taxonomy() {
    return taxonomy;
  }

  public List<Word> words() {
    return Collections.unmodifiableList(words);
  }

  public int synsetCount() {
    return synsetIds.size();
  }

  public String synsetId(int synset) {
    return synsetIds.get(synset);
  }

  public String gloss(int synset) {
    return glosses.get(synset);
  }

  /** The synsets of the word at this place in {@link #words}. Do not change the array. */
  public int[] synsetsOf(int word) {
    return synsetsByWord[word];
  }

  /** The synsets of a lemma in any language; none if it is unknown. Do not change the array. */
  public int[] senses(String lemma) {
    int[] exact = synsetsByLemma.get(lemma);
    return exact != null ? exact : synsetsByLemma.getOrDefault(Lemmas.normalise(lemma), NONE);
  }

  /** Wu-Palmer's maximum over senses. A word scores 1 with itself, and else 0 if it is unknown. */
  public double similarity(String a, String b) {
    int[] first = senses(a);
    int[] second = senses(b);
    if (first.length == 0 || second.length == 0) {
      return Lemmas.normalise(a).equals(Lemmas.normalise(b)) ? 1 : 0;
    }
    return taxonomy.wuPalmer(first, second);
  }

  /** Collects a WordNet in any order; what is given twice counts once. */
  public static final class Builder {
    private final Map<String, Integer> synsetNumbers = new HashMap<>();
    private final List<String> synsetIds = new ArrayList<>();
    private final List<String> glosses = new ArrayList<>();
    private final List<int[]> parents = new ArrayList<>();
    private final Map<Long, Integer> wordNumbers = new HashMap<>();
    private final List<Word> words = new ArrayList<>();
    private final List<int[]> synsetsByWord = new ArrayList<>();

    public void gloss(String synset, String gloss) {
      glosses.set(number(synset), gloss);
    }

    public void hypernym(String synset, String parent) {
      append(parents, number(synset), number(parent));
    }

    /** Adds a word, which may have no sense, and returns its number. */
    public int word(Word word) {
      return wordNumbers.computeIfAbsent(
          word.id(),
          id -> {
            words.add(word);
            synsetsByWord.add(NONE);
            return words.size() - 1;
          });
    }

    public void sense(Word word, String synset) {
      append(synsetsByWord, word(word), number(synset));
    }

    public WordNet build() {
      return new WordNet(this);
    }

    private int number(String synset) {
      return synsetNumbers.computeIfAbsent(
          synset,
          id -> {
            synsetIds.add(id);
            glosses.add("");
            parents.add(NONE);
            return synsetIds.size() - 1;
          });
    }

    private static void append(List<int[]> lists, int at, int value) {
      int[] old = lists.get(at);
      for (int present : old) {
        if (present == value) {
          return;
        }
      }
      int[] longer = Arrays.copyOf(old, old.length + 1);
      longer[old.length] = value;
      lists.set(at, longer);
    }
  }
}
