package org.triptych.sentences.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Route;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
import org.triptych.formats.Workers;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Lexicon;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the sentences of an index that match a question. */
public final class SentencesTool implements Tool<Retrievers> {
  /** More would keep the first request for the neural model waiting for minutes. */
  private static final int MOST_TO_ENCODE = 2000;

  @Option(
      names = {"--index", "--corpus"},
      paramLabel = "FILE",
      description = "From 'sentences index', or the sentences themselves, for /match.")
  private @Nullable Path file;

  @Mixin private LexiconOptions lexiconOptions;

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
    SentenceIndex index =
        SentenceIndex.isIndex(copy)
            ? SentenceIndex.read(copy, lexicon)
            : SentenceIndex.build(
                CorpusReader.readWithPhrasings(files.open(copy)), Segmenter.CHINESE, lexicon);
    Retrievers retrievers =
        new Kept(index, index.segmenter().dictionary().extend(lexicon), new ConcurrentHashMap<>());
    // The first client should not wait for dictionaries.
    Stream.of(Method.PAPER, Method.TUNED)
        .forEach(method -> retrievers.by(method).top(index.texts().get(0), 1));
    return retrievers;
  }

  private record Kept(SentenceIndex index, Lexicon lexicon, Map<Method, Retriever> made)
      implements Retrievers {
    @Override
    public Retriever by(Method method) {
      Retriever known = made.get(method);
      return known != null
          ? known
          : made.computeIfAbsent(
              method,
              any ->
                  new Retriever(
                      method.needsVectors() ? withVectors() : index,
                      method,
                      () -> lexicon,
                      NeuralModel::encoder,
                      size() > 10_000 ? Workers.allCores() : Workers.ONE));
    }

    private SentenceIndex withVectors() {
      if (index.vectors().areFrom(NeuralModel.encoder())) {
        return index;
      }
      InputException.require(
          size() <= MOST_TO_ENCODE,
          "the index has no vectors; make it with 'sentences index --method neural'");
      return NeuralModel.withVectors(index, progress -> {});
    }

    @Override
    public int size() {
      return index.ids().size();
    }
  }

  @Override
  public String describe(Retrievers loaded) {
    return loaded.size() + " sentences; " + loaded.by(Method.PAPER).index().lexicon();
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
                List.of("text"),
                List.of("id", "answer"),
                ExplainedRows.DETAILS,
                "Each word of your sentence (side 1) and of the stored one (side 2) looks for its"
                    + " closest word in the other.")));
  }
}
