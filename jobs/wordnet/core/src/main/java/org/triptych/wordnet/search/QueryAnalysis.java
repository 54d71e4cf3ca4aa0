package org.triptych.wordnet.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Analysis;
import org.triptych.wordnet.content.Readings;

/** Finds the words of a keyword that WordNet lacks: a phrase, a compound, or a spelling in kana. */
record QueryAnalysis(SearchTables tables) {
  private static final int MOST_SPELLINGS = 5;
  private static final int LONGEST_READING = 16;
  private static final String PARTICLES = "のとやでにをはがへも";

  /** Divides at spaces and commas, except where WordNet has the whole, as it has "hot spring". */
  List<String> keywords(List<String> typed) {
    return typed.stream()
        .flatMap(
            each ->
                tables.senses.knows(Lemmas.normalise(each))
                    ? Stream.of(each.strip())
                    : Stream.of(each.split("[\\p{IsWhite_Space}、]+")))
        .filter(keyword -> !keyword.isEmpty())
        .distinct()
        .toList();
  }

  /** The spellings of each of its words; nothing if the keyword is to be taken as it stands. */
  List<List<String>> parts(String keyword) {
    String typed = Lemmas.normalise(keyword);
    if (tables.senses.knows(typed)) {
      return List.of();
    }
    List<String> alike = otherSpellings(typed);
    if (!alike.isEmpty()) {
      return List.of(alike);
    }
    if (tables.senses.lemma(keyword).isPresent()) {
      return List.of();
    }
    // Kuromoji cuts kana badly, so the readings go first.
    List<List<String>> read = Readings.isKana(typed) ? byReadings(typed) : List.of();
    return read.size() > 1 ? read : analysed(typed);
  }

  private List<List<String>> analysed(String typed) {
    List<Analysis.Found> found = tables.senses.analyse(List.of(typed)).get(0);
    List<String> words = found.stream().map(Analysis.Found::word).distinct().toList();
    if (words.equals(List.of(typed))) {
      // A name's ending says only what kind of thing it is, which helps if nothing has the name.
      return tables.literal(typed).isEmpty()
          ? Analysis.kindOf(found.get(0)).stream().map(List::of).toList()
          : List.of();
    }
    return words.stream()
        .map(
            word ->
                tables.senses.knows(word)
                    ? List.of(word)
                    : Stream.concat(Stream.of(word), otherSpellings(word).stream()).toList())
        .toList();
  }

  private List<String> otherSpellings(String word) {
    return usable(
        (Readings.isKana(word) ? Readings.spellings(word) : Readings.inKana(word))
            .stream().filter(other -> !other.equals(word)).toList(),
        Readings.isKana(word));
  }

  /** Those that items have, the commonest first; or else, if {@code orKnown}, those of WordNet. */
  private List<String> usable(List<String> spellings, boolean orKnown) {
    List<List<SearchTables.Posting>> postings = tables.postings(spellings);
    List<String> used =
        IntStream.range(0, spellings.size())
            .boxed()
            .filter(i -> !postings.get(i).isEmpty())
            .sorted(Comparator.comparingInt(i -> -postings.get(i).size()))
            .map(spellings::get)
            .toList();
    return (used.isEmpty() && orKnown
            ? spellings.stream().filter(tables.senses::knows)
            : used.stream())
        .limit(MOST_SPELLINGS)
        .toList();
  }

  /** The fewest words whose readings make up the text, with perhaps a particle between them. */
  private List<List<String>> byReadings(String kana) {
    Map<Integer, List<List<String>>> fewest = new HashMap<>(Map.of(0, List.of()));
    for (int from = 0; from < kana.length(); from++) {
      List<List<String>> before = fewest.get(from);
      if (before == null) {
        continue;
      }
      if (from > 0 && PARTICLES.indexOf(kana.charAt(from)) >= 0) {
        fewest.merge(from + 1, before, QueryAnalysis::shorter);
      }
      for (int to = from + 2; to <= Math.min(kana.length(), from + LONGEST_READING); to++) {
        List<String> word = usable(Readings.spellings(kana.substring(from, to)), true);
        if (!word.isEmpty()) {
          fewest.merge(
              to, Stream.concat(before.stream(), Stream.of(word)).toList(), QueryAnalysis::shorter);
        }
      }
    }
    return fewest.getOrDefault(kana.length(), List.of());
  }

  /** Of two as short, the later one has the longer first words. */
  private static List<List<String>> shorter(List<List<String>> earlier, List<List<String>> later) {
    return later.size() <= earlier.size() ? later : earlier;
  }
}
