package org.triptych.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.cn.smart.SmartChineseAnalyzer;
import org.triptych.evaluation.Bm25;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.DirectKernel;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.Lexicon;
import org.triptych.sentences.PaperScoring;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.Sentence;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

/** The ten best of 511,002 sentences, for queries that were not seen before, on all cores. */
final class SentencesBenchmark {
  private static final int SIZE = 511_002;
  private static final int TOP = 10;
  private static final int WARM_UP_QUERIES = 60;
  private static final int TIMED_QUERIES = 60;
  private static final int SLOW_QUERIES = 3;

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
    Keywords words = index.wordsFor(method);
    Kernel kernel = method.within(words).kernel(words, Workers.allCores());
    return query -> kernel.top(method.select(Segmenter.CHINESE.words(query)), TOP);
  }

  void besidePeers() throws Exception {
    SentenceIndex index = SentenceIndex.build(corpus, Segmenter.CHINESE, howNet);
    Function<String, Ranking> paper = search(index, new PaperScoring(howNet));
    double fast = perQuery(paper);
    Timing.compare(
        "One bare pass over every word", barePass(index.keywords()), fast, "within 10 x");
    Timing.compare(
        "The paper's method beside --method tuned",
        fast,
        perQuery(search(index, new TunedScoring(howNet, Tuning.CHOSEN))),
        "within 3 x");
    Bm25 bm25 = new Bm25(index.texts(), new SmartChineseAnalyzer());
    Timing.compare(
        "Lucene BM25, which gives other results",
        perQuery(query -> bm25.top(query, TOP)),
        fast,
        "none");
    besideSlow(
        "direct with a hash cache of word pairs",
        "10 x faster",
        index,
        paper,
        () -> {
          Map<String, Map<String, Double>> cache = new ConcurrentHashMap<>();
          return (a, b) -> {
            Map<String, Double> row = cache.computeIfAbsent(a, absent -> new ConcurrentHashMap<>());
            Double known = row.get(b);
            return known != null
                ? known
                : row.computeIfAbsent(b, absent -> howNet.similarity(a, b));
          };
        });
    besideSlow("The paper's direct kernel", "200 x faster", index, paper, () -> howNet::similarity);
  }

  private void besideSlow(
      String name,
      String target,
      SentenceIndex index,
      Function<String, Ranking> fast,
      Supplier<ToDoubleBiFunction<String, String>> wordScore)
      throws Exception {
    List<String> few = queries.subList(WARM_UP_QUERIES, WARM_UP_QUERIES + SLOW_QUERIES);
    List<Ranking> expected = new ArrayList<>();
    double slow =
        Timing.median(
            0,
            1,
            () ->
                expected.addAll(
                    few.stream()
                        .map(
                            query ->
                                new DirectKernel(
                                        index.keywords(), wordScore.get(), Workers.allCores())
                                    .top(Segmenter.CHINESE.keywords(query), TOP))
                        .toList()));
    for (int i = 0; i < few.size(); i++) {
      Ranking actual = fast.apply(few.get(i));
      Timing.requireEqual(
          Arrays.equals(actual.indexes(), expected.get(i).indexes())
              && Arrays.equals(actual.scores(), expected.get(i).scores()),
          name);
    }
    Timing.compare(
        name,
        slow / few.size(),
        Timing.median(0, 3, () -> few.stream().map(fast).toList()) / few.size(),
        target);
  }

  private static double barePass(Keywords sentences) throws Exception {
    int[] values = new Random(1).ints(sentences.vocabulary().size()).toArray();
    int[] words = sentences.words();
    int parts = Workers.allCores().threads();
    return Timing.median(
        50,
        51,
        () ->
            IntStream.range(0, parts)
                .parallel()
                .mapToLong(
                    part -> {
                      long sum = 0;
                      for (int at = (int) ((long) words.length * part / parts),
                              end = (int) (words.length * (part + 1L) / parts);
                          at < end;
                          at++) {
                        sum += values[words[at]];
                      }
                      return sum;
                    })
                .sum());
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
