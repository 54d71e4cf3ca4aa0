package org.triptych.sentences.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Notes;
import org.triptych.commands.Question;
import org.triptych.formats.InputException;
import org.triptych.formats.Ranking;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which stored sentences are closest to this one? */
final class MatchQuestion implements Question<Retrievers> {
  @Parameters(paramLabel = "QUERY", arity = "0..1", description = "The sentence to match.")
  private @Nullable String query;

  @Option(names = "--top", paramLabel = "N", description = "Matches for each query (default: 10).")
  private int top = 10;

  @Option(
      names = "--explain",
      description =
          "The model's part of each score, and a row for each word: what it matched, and why.")
  private boolean explain;

  @Option(
      names = "--min-score",
      paramLabel = "X",
      description =
          "List nothing that scores less. 'sentences evaluate --queries' suggests a value.")
  private double minScore;

  @Option(
      names = "--all-phrasings",
      description = "List every sentence, and not only the best of those that share an answer.")
  private boolean allPhrasings;

  @Mixin private MethodOption method;

  Optional<String> query() {
    return Optional.ofNullable(query);
  }

  /** Refuses options that make no sense. */
  void check() {
    InputException.require(top >= 1, "--top must be at least 1");
    InputException.require(minScore >= 0 && minScore <= 1, "--min-score must be from 0 to 1");
  }

  Method method(BestMethod best, Consumer<String> notes) {
    return method.or(best, notes);
  }

  @Override
  public long size(Retrievers loaded) {
    return Math.min(top, loaded.size()) * (explain ? 20L + query().orElse("").length() : 1);
  }

  @Override
  public ResultTable answer(Retrievers loaded, Consumer<String> notes) {
    String text = query().orElseThrow(() -> new InputException("give the sentence to match as q"));
    check();
    return answer(List.of(text), loaded.by(method(loaded.best(), notes)), notes).table();
  }

  ExplainedRows answer(List<String> queries, Retriever retriever, Consumer<String> notes) {
    ExplainedRows rows =
        new ExplainedRows(
            List.of("query", "rank", "id", "score", "text", "answer", "good"),
            retriever.method(),
            retriever.byWords().map(Retriever.ByWords::scoring),
            explain);
    for (String text : queries) {
      retriever
          .byWords()
          .filter(any -> !retriever.method().needsVectors())
          .ifPresent(part -> warnOfWords(text, retriever, part.lexicon(), notes));
      match(text, retriever, rows, notes);
    }
    return rows;
  }

  private static void warnOfWords(
      String text, Retriever retriever, Lexicon lexicon, Consumer<String> notes) {
    List<String> asked = retriever.words(text);
    if (asked.isEmpty()) {
      notes.accept(Notes.warning("\"" + text + "\" has no keywords, so every sentence scores 0"));
    }
    Notes.unknown(
            lexicon.name(),
            retriever.index().segmenter().keywords(text).stream()
                .filter(word -> asked.contains(word) && lexicon.senses(word).length == 0))
        .ifPresent(notes);
  }

  private void match(String text, Retriever retriever, ExplainedRows rows, Consumer<String> notes) {
    SentenceIndex index = retriever.index();
    Ranking best = allPhrasings ? retriever.top(text, top) : retriever.topAnswers(text, top);
    double leastGood = minScore > 0 ? minScore : retriever.method().leastGood();
    if (best.scores()[0] < leastGood) {
      notes.accept(
          "No good answer to \""
              + text
              + "\": the best scores "
              + ResultTable.text(best.scores()[0])
              + ".");
    }
    List<String> asked = explain ? retriever.words(text) : List.of();
    for (int place = 0; place < best.size() && best.scores()[place] >= minScore; place++) {
      int found = best.indexes()[place];
      rows.add(
          List.of(
              text,
              place + 1,
              index.ids().get(found),
              best.scores()[place],
              index.texts().get(found),
              index.answers().get(found),
              best.scores()[place] >= leastGood ? "yes" : "no"),
          best.scores()[place],
          asked,
          retriever.byWords().map(part -> part.corpus().sentence(found)).orElse(List.of()));
    }
  }
}
