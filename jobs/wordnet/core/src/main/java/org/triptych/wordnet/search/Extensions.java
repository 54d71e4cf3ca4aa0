package org.triptych.wordnet.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.IndexedContent;
import org.triptych.wordnet.content.Token;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;

/** Extends items' metadata by the senses that they clearly mean. Not thread-safe. */
public final class Extensions {
  private final SearchTables tables;
  private final StoredWordNet wordNet;
  private final Map<List<String>, Extension> known = new HashMap<>();

  public Extensions(Store store) {
    this(new SearchTables(store));
  }

  Extensions(SearchTables tables) {
    this.tables = tables;
    wordNet = new StoredWordNet(tables.store);
  }

  /** One for each noun whose sense is clear. */
  public List<Extension> of(IndexedContent item) {
    Set<String> skipped = tagged(item.content(), tag -> tag.contains("人名") || tag.contains("接尾"));
    return item.words().stream()
        .filter(word -> !skipped.contains(word))
        .flatMap(
            word ->
                tables
                    .choice
                    .of(word, item.words())
                    .filter(sense -> sense.endsWith("-n"))
                    .map(sense -> extension(word, sense))
                    .stream())
        .toList();
  }

  /** That of a hit: nothing unless the item means its word in the sense that it was found by. */
  Extension of(IndexedContent item, Evidence evidence) {
    String word = evidence.word();
    return tables
        .choice
        .of(word, item.words())
        .filter(any -> !tagged(item.content(), tag -> tag.contains("人名")).contains(word))
        .flatMap(
            sense ->
                evidence.kind() == Evidence.Kind.LITERAL || evidence.concept().isEmpty()
                    ? Optional.of(sense)
                    : Optional.of(evidence.concept()).filter(concept -> isUnder(sense, concept)))
        .map(concept -> extension(word, concept))
        .orElse(Extension.NONE);
  }

  private boolean isUnder(String sense, String concept) {
    int above = tables.taxonomy.number(concept);
    return tables.taxonomy.links().sharedConcept(tables.taxonomy.number(sense), above).orElse(-1)
        == above;
  }

  private static Set<String> tagged(Content item, Predicate<String> tag) {
    return Token.of(item.title() + "\n" + item.description()).stream()
        .filter(token -> tag.test(token.tag()))
        .map(Token::base)
        .collect(Collectors.toSet());
  }

  private Extension extension(String word, String concept) {
    return known.computeIfAbsent(
        List.of(word, concept),
        any ->
            new Extension(
                word,
                concept,
                japanese(wordNet.gloss(concept)),
                wordNet.members(concept, language -> true)));
  }

  /** A stored gloss has the definitions of every language, divided by semicolons. */
  private static String japanese(String gloss) {
    String own =
        Pattern.compile("; ")
            .splitAsStream(gloss)
            .filter(part -> part.chars().anyMatch(letter -> letter >= 'ぁ'))
            .collect(Collectors.joining("; "));
    return own.isEmpty() ? gloss : own;
  }
}
