package org.triptych.wordnet.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Notes;
import org.triptych.formats.InputException;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Option;

/** How content is ranked. */
final class RankingOptions {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "tuned (the default), or paper, which finds less and ranks worse.")
  private Search.@Nullable Method given;

  @Option(
      names = "--threshold",
      paramLabel = "X",
      description = "Keep scores above this (default: 0.8 for paper, 0 for tuned).")
  private @Nullable Double threshold;

  @Option(names = "--top", paramLabel = "N", description = "Items to list (default: 10).")
  private int top = 10;

  int top() {
    return top;
  }

  static Search open(Store store) {
    Search search = new Search(store);
    InputException.require(
        search.itemCount() > 0,
        "the store has no content; add some with 'wordnet index --content FILE'");
    return search;
  }

  List<Search.Hit> find(Search search, List<String> keywords) {
    Search.Method method = Objects.requireNonNullElse(given, Search.Method.TUNED);
    return search.find(
        keywords, method, Objects.requireNonNullElse(threshold, method.usualThreshold()), top);
  }

  /** Says how the keywords were searched for. */
  void describe(Search search, List<String> keywords, Consumer<String> notes) {
    if (given == null) {
      notes.accept("Method: tuned.");
    }
    List<String> literal = new ArrayList<>();
    for (String keyword : keywords) {
      List<List<String>> parts = search.parts(keyword);
      if (!parts.isEmpty()) {
        notes.accept(
            keyword
                + " is searched for as "
                + parts.stream()
                    .map(spellings -> String.join("/", spellings))
                    .collect(Collectors.joining(" and "))
                + ".");
      } else if (!search.knows(keyword)) {
        literal.add(keyword);
      }
    }
    Notes.unknown("WordNet, so matched literally", literal.stream()).ifPresent(notes);
  }
}
