package org.triptych.sentences.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Route;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.Workers;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the sentences of an index that match a question. */
public final class SentencesTool implements Tool<Retrievers> {

  @Option(
      names = {"--index", "--corpus"},
      paramLabel = "FILE",
      description = "From 'sentences index', or the sentences themselves, for /match.")
  private @Nullable Path file;

  @Mixin private LexiconOptions lexiconOptions;

  /** A damaged index must not pass for a file of sentences. */
  private boolean servesIndex;

  @Override
  public String name() {
    return "index";
  }

  @Override
  public Optional<Path> source() {
    return Optional.ofNullable(file);
  }

  @Override
  public Retrievers load(Path copy, CommonOptions common, TextFiles files) {
    Lexicon lexicon = lexiconOptions.load(common, files);
    servesIndex |= SentenceIndex.isIndex(copy);
    SentenceIndex index =
        servesIndex
            ? SentenceIndex.read(copy, lexicon)
            : SentenceIndex.build(
                CorpusReader.readWithPhrasings(files.open(copy)), Segmenter.CHINESE, lexicon);
    BestMethod best =
        servesIndex
            ? BestMethod.of(index)
            : BestMethod.of(index.segmenter(), index.ids().size(), BestMethod.MOST_FOR_A_QUESTION);
    // No request is to wait for vectors or dictionaries, so every method is made ready now.
    SentenceIndex whole =
        index.ids().size() <= BestMethod.MOST_FOR_A_QUESTION
                && !index.vectors().areFrom(NeuralModel.encoder())
            ? NeuralModel.withVectors(index, common::say)
            : index;
    Lexicon extended = index.segmenter().dictionary().extend(lexicon);
    Map<Method, Retriever> ready = new EnumMap<>(Method.class);
    for (Method method : Method.values()) {
      if (!method.needsVectors()
          || (whole.vectors().exist() && whole.vectors().areFrom(NeuralModel.encoder()))) {
        Retriever retriever =
            new Retriever(
                whole,
                method,
                () -> extended,
                NeuralModel::encoder,
                whole.ids().size() > 10_000 ? Workers.allCores() : Workers.ONE);
        retriever.top(whole.texts().get(0), 1);
        ready.put(method, retriever);
      }
    }
    return new Retrievers(ready, best);
  }

  @Override
  public String describe(Retrievers loaded) {
    return loaded.size()
        + " sentences; "
        + loaded.by(Method.PAPER).index().lexicon()
        + "; default method "
        + loaded.best().method().label();
  }

  @Override
  public List<Route<Retrievers>> routes() {
    return List.of(
        new Route<>(
            "match",
            "sentences match",
            MatchQuestion::new,
            new Route.Page(
                "Match a Chinese sentence",
                List.of("q", "method", "top"),
                "zh",
                "{text}",
                List.of("{answer}"),
                List.of("{good=no}This is probably no answer to your question: its score is low."),
                List.of(
                    "A language model rates how near the two are in meaning, at {model_score} of"
                        + " 1.",
                    "Word by word, they agree to {words_score} of 1. The score is the mean of the"
                        + " two.",
                    "{side=1}Your word {word} comes closest to {matched} there, at {word_score} of"
                        + " 1."))));
  }
}
