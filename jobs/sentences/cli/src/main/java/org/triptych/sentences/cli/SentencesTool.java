package org.triptych.sentences.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Route;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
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
  /** More would keep the first request for the neural model waiting for minutes. */
  private static final int MOST_TO_ENCODE = 2000;

  @Option(
      names = {"--index", "--corpus"},
      paramLabel = "FILE",
      description = "From 'sentences index', or the sentences themselves, for /match.")
  private @Nullable Path file;

  @Mixin private LexiconOptions lexiconOptions;

  /** A damaged index must not pass for a file of sentences. */
  private boolean servesIndex;

  /** The methods that clients have used, which the next index makes ready before it is served. */
  private final Set<Method> used = new CopyOnWriteArraySet<>(List.of(Method.PAPER, Method.TUNED));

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
    Kept retrievers = new Kept(index, index.segmenter().dictionary().extend(lexicon));
    // The first client should not wait for dictionaries or vectors.
    used.stream()
        .filter(method -> !method.needsVectors() || retrievers.canHaveVectors())
        .forEach(method -> retrievers.by(method).top(index.texts().get(0), 1));
    return retrievers;
  }

  private final class Kept implements Retrievers {
    private final SentenceIndex index;
    private final Lexicon lexicon;
    private final Map<Method, Retriever> made = new ConcurrentHashMap<>();
    private @Nullable SentenceIndex withVectors;

    Kept(SentenceIndex index, Lexicon lexicon) {
      this.index = index;
      this.lexicon = lexicon;
    }

    @Override
    public Retriever by(Method method) {
      used.add(method);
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

    boolean canHaveVectors() {
      return size() <= MOST_TO_ENCODE || index.vectors().areFrom(NeuralModel.encoder());
    }

    private synchronized SentenceIndex withVectors() {
      InputException.require(
          canHaveVectors(),
          "the index has no vectors; make it with 'sentences index --method neural'");
      if (withVectors == null) {
        withVectors =
            index.vectors().areFrom(NeuralModel.encoder())
                ? index
                : NeuralModel.withVectors(index, progress -> {});
      }
      return withVectors;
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
