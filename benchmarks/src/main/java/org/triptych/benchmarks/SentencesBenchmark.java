package org.triptych.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.cn.smart.SmartChineseAnalyzer;
import org.triptych.evaluation.Bm25;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.DirectKernel;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.PaperScoring;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.Sentence;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

/** The ten best of 511,002 sentences, for queries that were not seen before, on all cores. */
final class SentencesBenchmark {
  private static final int SIZE = 511_002;
  private static final int TOP = 10;
  private static final int WARM_UP_QUERIES = 60;
  private static final int TIMED_QUERIES = 240;
  private static final int BATCH = 20;

  private final Path data;
  private final Path scratch;
  private final Lexicon howNet;
  private final List<Sentence> corpus;

  /** Sentences of 10 to 30 keywords from beyond the corpus. */
  private final List<String> queries;

  SentencesBenchmark(Path data, Path scratch) {
    this.data = data;
    this.scratch = scratch;
    howNet =
        HowNet.read(data.resolve("hownet-2000"), HowNet.PUBLISHED_ENCODING, HowNetSettings.PAPER);
    List<Sentence> all =
        CorpusReader.read(
            Timing.dataFile(data, "zh-sentences", "sentences.tsv"), Integer.MAX_VALUE);
    corpus = all.subList(0, SIZE);
    queries =
        all.stream()
            .skip(SIZE)
            .map(Sentence::text)
            .filter(text -> Math.abs(Segmenter.CHINESE.keywords(text).size() - 20) <= 10)
            .limit(WARM_UP_QUERIES + TIMED_QUERIES)
            .toList();
  }

  /** The mean seconds of a query, each asked once, after others have warmed the code up. */
  private double perQuery(Function<String, ?> search) throws Exception {
    Timing.median(0, 1, () -> queries.subList(0, WARM_UP_QUERIES).stream().map(search).toList());
    return Timing.median(
            0,
            1,
            () -> queries.subList(WARM_UP_QUERIES, queries.size()).stream().map(search).toList())
        / TIMED_QUERIES;
  }

  private static Function<String, Ranking> search(SentenceIndex index, Scoring method) {
    return search(index, method, Workers.allCores());
  }

  private static Function<String, Ranking> search(
      SentenceIndex index, Scoring method, Workers workers) {
    Keywords words = index.wordsFor(method);
    Kernel kernel = method.within(words).kernel(words, workers);
    return query -> kernel.top(method.select(Segmenter.CHINESE.words(query)), TOP);
  }

  /**
   * Each call asks the next so many queries, so that both sides get the same ones and none twice.
   */
  private Callable<List<?>> asking(int count, Function<String, ?> search) {
    Iterator<String> next = queries.iterator();
    return () ->
        Stream.generate(next::next).limit(count).toList().parallelStream().map(search).toList();
  }

  void besidePeers() throws Exception {
    SentenceIndex index = SentenceIndex.build(corpus, Segmenter.CHINESE, howNet);
    Scoring paper = new PaperScoring(howNet);
    Race batches = new Race(WARM_UP_QUERIES / BATCH, TIMED_QUERIES / BATCH);
    // Lucene gives a query one thread, so both sides use all cores by taking several queries at
    // once.
    Bm25 bm25 = new Bm25(index.texts(), new SmartChineseAnalyzer());
    batches.run(
        "20 queries beside Lucene BM25, which gives other results",
        asking(BATCH, query -> bm25.top(query, TOP)),
        asking(BATCH, search(index, paper, Workers.ONE)));
    Scoring tuned = new TunedScoring(howNet, Tuning.CHOSEN);
    batches.run(
        "20 queries by --method tuned, beside the same",
        asking(BATCH, query -> bm25.top(query, TOP)),
        asking(BATCH, search(index, tuned, Workers.ONE)));
    sayShareOfTheExact(index, tuned);
    besideKernel(
        "A query beside direct with a table of word pairs",
        new Race(10, 15),
        index,
        new CachedPairs(index.keywords(), howNet));
    besideKernel(
        "A query beside the paper's direct kernel",
        new Race(1, 3),
        index,
        new DirectKernel(index.keywords(), howNet::similarity, Workers.allCores()));
  }

  /** A tie counts as found. The short queries are the timed ones' first ten characters. */
  private void sayShareOfTheExact(SentenceIndex index, Scoring method) {
    Keywords words = index.wordsFor(method);
    Kernel kernel = method.within(words).kernel(words, Workers.allCores());
    for (int length : List.of(Integer.MAX_VALUE, 10)) {
      long found = 0;
      for (String query : queries.subList(WARM_UP_QUERIES, queries.size())) {
        List<String> asked =
            method.select(
                Segmenter.CHINESE.words(query.substring(0, Math.min(length, query.length()))));
        double tenth = TopK.of(kernel.scores(asked), TOP).scores()[TOP - 1];
        found +=
            Arrays.stream(kernel.top(asked, TOP).scores()).filter(score -> score >= tenth).count();
      }
      Timing.say(
          "Of the exact ten, for %s queries: %.2f%%",
          length == 10 ? "short" : "whole", 100.0 * found / TIMED_QUERIES / TOP);
    }
  }

  private void besideKernel(String name, Race race, SentenceIndex index, Kernel peer)
      throws Exception {
    List<String> theirs = new ArrayList<>();
    List<String> ours = new ArrayList<>();
    Function<Ranking, String> text =
        best -> Arrays.toString(best.indexes()) + Arrays.toString(best.scores());
    race.run(
        name,
        asking(
            1,
            text.<String>compose(query -> peer.top(Segmenter.CHINESE.keywords(query), TOP))
                .andThen(theirs::add)),
        asking(1, search(index, new PaperScoring(howNet)).andThen(text).andThen(ours::add)));
    Timing.requireEqual(theirs.equals(ours), name);
  }

  void indexing() throws Exception {
    new Race(1, 3)
        .run(
            "Building and writing the index beside segmenting alone",
            () ->
                corpus.parallelStream()
                    .mapToInt(sentence -> Segmenter.CHINESE.words(sentence.text()).all().size())
                    .sum(),
            () -> {
              SentenceIndex.build(corpus, Segmenter.CHINESE, howNet)
                  .write(scratch.resolve("index"));
              return scratch;
            });
  }

  /** The corpus, and ten copies of it under new ids, through the commands and in this process. */
  void scale() throws Exception {
    Path hownet = data.resolve("hownet-2000");
    for (int copies : List.of(1, 10)) {
      Path text = scratch.resolve("corpus.txt");
      Path file = scratch.resolve("index" + copies);
      Files.write(
          text,
          IntStream.range(0, copies * SIZE)
              .mapToObj(i -> i + "||" + corpus.get(i % SIZE).text())
              .toList());
      double building =
          Timing.median(
              0,
              1,
              () ->
                  Timing.triptych(
                      copies * 512 + "m",
                      "sentences",
                      "index",
                      "--method=paper",
                      "--hownet",
                      hownet,
                      "--corpus",
                      text,
                      "--index",
                      file));
      double command =
          Timing.median(
              1,
              3,
              () ->
                  Timing.triptych(
                      copies * 512 + "m",
                      "sentences",
                      "match",
                      "--hownet",
                      hownet,
                      "--index",
                      file,
                      "--method",
                      "tuned",
                      queries.get(0)));
      double opening =
          Timing.median(
              0, 1, () -> search(SentenceIndex.read(file, howNet), new PaperScoring(howNet)));
      double query = perQuery(search(SentenceIndex.read(file, howNet), new PaperScoring(howNet)));
      Timing.say(
          "%,d sentences in a %,d MB heap: index %.1f s, %d MB; open %.2f s; a query %.1f ms; the"
              + " whole match command %.1f s",
          copies * SIZE,
          copies * 512,
          building,
          Files.size(file) >> 20,
          opening,
          query * 1000,
          command);
    }
  }
}
