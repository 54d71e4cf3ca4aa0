package org.triptych.wordnet.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.Taxonomy;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.Readings;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/**
 * BM25 over the keyword with its synonyms and hyponyms, then over the words and concepts that the
 * best items share. A word counts only by the share of its senses that fit.
 */
record TunedRanking(SearchTables tables, SearchTuning tuning) {
  private static final int MOST_SYNSETS = 3000;
  private static final int ITEMS_FOR_A_LENDER = 15;

  /** Each item that scores above the threshold, by id. The best that a score can be is 1. */
  Map<String, Evidence> find(String keyword, double threshold) {
    StockDescriptions stock = new StockDescriptions();
    UnaryOperator<Map<String, Evidence>> discounted =
        part -> {
          if (!tuning.isBaseline()) {
            stock.discount(tables, part);
          }
          return part;
        };
    List<Term.Member> members = expand(keyword);
    Map<String, Evidence> direct =
        discounted.apply(Term.score(List.of(new Term(1, members)), tables.state));
    Map<String, Evidence> found = direct;
    for (int round = 0; round < tuning.rounds(); round++) {
      Map<String, Evidence> own = new HashMap<>(found);
      own.keySet().removeIf(stock::has);
      Feedback feedback = new Feedback(tables, keyword, lenders(own));
      List<Term> words = feedback.words(tuning.feedbackWords());
      List<Term> concepts =
          tuning.conceptShare() > 0 ? feedback.concepts(tuning.feedbackWords()) : List.of();
      double ofWords = words.isEmpty() ? 0 : tuning.feedbackShare() * (1 - tuning.conceptShare());
      double ofConcepts = concepts.isEmpty() ? 0 : tuning.feedbackShare() * tuning.conceptShare();
      found = new HashMap<>();
      add(direct, 1 - ofWords - ofConcepts, found);
      add(discounted.apply(Term.score(words, tables.state)), ofWords, found);
      add(discounted.apply(Term.score(concepts, tables.state)), ofConcepts, found);
    }
    if (!tuning.isBaseline()) {
      putKeywordFirst(keyword, stock, found);
    }
    found.values().removeIf(evidence -> evidence.score() <= threshold);
    return found;
  }

  /**
   * The top third of the scores is for the keyword in a title, and the next for it in a
   * description.
   */
  private void putKeywordFirst(
      String keyword, StockDescriptions stock, Map<String, Evidence> found) {
    Set<String> titled =
        tables.titled(keyword).stream().map(Content::id).collect(Collectors.toSet());
    Set<String> holders =
        tables.literal(keyword).stream()
            .map(SearchTables.Posting::id)
            .filter(id -> !stock.has(id))
            .collect(Collectors.toSet());
    found.replaceAll(
        (id, evidence) ->
            evidence.scored(
                (evidence.score() + (titled.contains(id) ? 2 : holders.contains(id) ? 1 : 0)) / 3));
  }

  /** An item keeps its first evidence, which is the most direct. */
  private static void add(Map<String, Evidence> part, double share, Map<String, Evidence> sums) {
    part.forEach(
        (id, evidence) ->
            sums.merge(
                id,
                evidence.scored(share * evidence.score()),
                (first, second) -> first.scored(Math.min(1, first.score() + second.score()))));
  }

  private List<Term.Member> expand(String keyword) {
    Optional<String> known = tables.senses.lemma(keyword);
    String word = known.orElse(Lemmas.normalise(keyword));
    Evidence itself = new Evidence(1, keyword, word, Evidence.Kind.LITERAL, "", 0);
    if (known.isEmpty() || tuning.synonym() == 0) {
      return List.of(
          new Term.Member(
              itself,
              known.isEmpty() ? tables.literal(keyword) : tables.postings(List.of(word)).get(0)));
    }
    Map<String, Term.Member> members = new TreeMap<>();
    BiConsumer<String, List<SearchTables.Posting>> sameReading =
        (spelling, postings) ->
            members.put(
                spelling,
                new Term.Member(
                    new Evidence(tuning.synonym(), keyword, spelling, Evidence.Kind.READING, "", 0),
                    postings));
    Readings.inKana(word).forEach(kana -> sameReading.accept(kana, tables.literal(kana)));
    // Katakana that WordNet knows is a loanword or a species, and its homophones are noise.
    if (word.matches("[ぁ-ゖ]{2,}")) {
      tables.used(Readings.spellings(word).stream()).forEach(sameReading);
    }
    Map<Integer, Taxonomy.Descendant> below =
        tables.taxonomy.links().descendants(tables.synsets(word), MOST_SYNSETS);
    tables
        .used(
            tables
                .store
                .rows(Table.SYN_WORD, below.keySet().stream().map(tables.taxonomy::id).toList())
                .stream()
                .flatMap(List::stream)
                .filter(StoredWordNet::isMember)
                .map(SearchTables::lemma))
        .forEach(
            (other, postings) ->
                members.put(other, new Term.Member(evidence(itself, other, below), postings)));
    if (Readings.isKana(SearchTables.squeezed(word))) {
      // Kuromoji may have cut it up in the items.
      members.compute(
          word,
          (any, found) ->
              new Term.Member(
                  found == null || found.evidence().kind() != Evidence.Kind.LITERAL
                      ? itself
                      : found.evidence(),
                  tables.literal(word)));
    }
    return List.copyOf(members.values());
  }

  private Evidence evidence(
      Evidence keyword, String word, Map<Integer, Taxonomy.Descendant> below) {
    int[] senses = tables.synsets(word);
    List<Taxonomy.Descendant> fitting =
        Arrays.stream(senses).mapToObj(below::get).filter(Objects::nonNull).toList();
    Taxonomy.Descendant nearest =
        Collections.min(fitting, Comparator.comparingInt(Taxonomy.Descendant::links));
    boolean same = word.equals(keyword.word());
    return new Evidence(
        same ? 1 : tuning.synonym() * fit(keyword.word(), word, below),
        keyword.keyword(),
        word,
        same ? Evidence.Kind.LITERAL : Evidence.Kind.CONCEPT,
        tables.taxonomy.id(nearest.root()),
        nearest.links());
  }

  /**
   * The share of a word's use that falls under the keyword, each sense of either by how likely it
   * is.
   */
  private double fit(String keyword, String word, Map<Integer, Taxonomy.Descendant> below) {
    double fitting = 0;
    double all = 0;
    for (Map.Entry<String, Double> sense : tables.choice.likelihoods(word).entrySet()) {
      Taxonomy.Descendant place = below.get(tables.taxonomy.number(sense.getKey()));
      all += sense.getValue();
      if (place != null) {
        fitting +=
            sense.getValue()
                * Math.pow(tuning.decay(), place.links())
                * tables
                    .choice
                    .likelihoods(keyword)
                    .getOrDefault(tables.taxonomy.id(place.root()), 0.0);
      }
    }
    return fitting / all;
  }

  /** In a small collection the best 50 would be most of it, and say nothing of the keyword. */
  private List<String> lenders(Map<String, Evidence> found) {
    long most =
        tuning.isBaseline()
            ? tuning.feedbackItems()
            : Math.min(tuning.feedbackItems(), 1 + tables.state.items() / ITEMS_FOR_A_LENDER);
    return Search.best(found, (int) most);
  }
}
