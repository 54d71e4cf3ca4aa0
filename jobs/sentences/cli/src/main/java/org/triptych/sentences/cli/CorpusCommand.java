package org.triptych.sentences.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.Sentence;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;

/** A command that searches a corpus, or an index of one. */
abstract class CorpusCommand extends LexiconCommand {
  /** A corpus, ready for these methods. */
  record Opened(SentenceIndex index, List<Method> methods) {}

  /** {@code choice} is told which method suits the corpus best, and says which are wanted. */
  Opened open(Path corpus, Function<BestMethod, List<Method>> choice) {
    boolean stored = SentenceIndex.isIndex(corpus);
    SentenceIndex index;
    List<Method> methods;
    if (stored) {
      index = SentenceIndex.read(corpus);
      methods = choice.apply(BestMethod.of(index));
      if (methods.stream().anyMatch(Method::readsWords)) {
        Segmenter.loadAhead();
        index.requireLexicon(corpus, baseLexicon());
      }
      requireSameSegmenter(corpus, index.segmenter());
    } else {
      List<Sentence> sentences =
          CorpusReader.readWithPhrasings(withColumns(files.open(corpus), false));
      Segmenter segmenter = segmenter();
      methods =
          choice.apply(BestMethod.of(segmenter, sentences.size(), BestMethod.MOST_FOR_A_QUESTION));
      index =
          methods.stream().anyMatch(Method::readsWords)
              ? SentenceIndex.build(sentences, segmenter, baseLexicon())
              : SentenceIndex.unsegmented(sentences);
    }
    if (methods.stream().noneMatch(Method::needsVectors)
        || index.vectors().areFrom(NeuralModel.encoder())) {
      return new Opened(index, methods);
    }
    if (stored) {
      common.say(
          corpus
              + " has no vectors, so they are made now. 'sentences index --method neural' stores"
              + " them.");
    }
    return new Opened(NeuralModel.withVectors(index, common::say), methods);
  }

  private void requireSameSegmenter(Path corpus, Segmenter built) {
    Segmenter wanted = segmenter();
    List<String> dictionary = wanted.dictionary().lines();
    InputException.require(
        (!wanted.segmented() || built.segmented())
            && (dictionary.isEmpty() || dictionary.equals(built.dictionary().lines())),
        corpus
            + " keeps the --segmented and --dictionary that built it, and these differ; leave them"
            + " out, or index again");
  }

  Retriever retriever(SentenceIndex index, Method method) {
    return new Retriever(
        index,
        method,
        () -> index.segmenter().dictionary().extend(baseLexicon()),
        NeuralModel::encoder,
        Workers.allCores());
  }

  /** Of the columns named, {@code query=} is for the queries and the rest are for the corpus. */
  static Source withColumns(Source source, boolean ofQueries) {
    return source.withColumns(
        source.columns().stream().filter(name -> name.startsWith("query=") == ofQueries).toList());
  }
}
