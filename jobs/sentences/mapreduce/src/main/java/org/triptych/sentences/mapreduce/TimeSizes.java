package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import org.triptych.formats.Samples;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.steps.HeldNodes;
import org.triptych.steps.Location;
import org.triptych.steps.LongRace;
import org.triptych.steps.ModelCheck;
import org.triptych.steps.Stopwatch;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The paper's Table 2: one process beside MapReduce, with the paper's direct kernel. A cluster
 * times it a second time, with as many queries as make a sentence cost what it cost the paper.
 */
public final class TimeSizes extends ScoringStep {
  private static final int WARM_UP_SENTENCES = 2000;
  private static final int CHECK_SENTENCES = 300;
  private static final String EQUAL_WORK = "equal_work";

  @Option(names = "--sizes", required = true, split = ",")
  private SortedSet<Integer> sizes;

  @Option(names = "--repeats", required = true)
  private int repeats;

  /** A job setting, {@code key=value}, that confines the maps to two workers. */
  @Option(names = "--three-nodes")
  private String threeNodes = "none";

  @Option(names = "--time-budget")
  private double budget = 2;

  @Option(names = "--sentence-cost-ms")
  private double sentenceCost;

  @Option(names = "--most-work")
  private double mostWork = 600;

  @Mixin private HeldNodes nodes;

  private final Set<List<Scored>> answers = new HashSet<>();

  public static void main(String[] args) {
    new TimeSizes().execute(args);
  }

  @Override
  protected void run() throws Exception {
    List<String> queries = Records.read(prepared().queries());
    Stopwatch stopwatch = new Stopwatch(repeats, budget);
    List<String> few = prepared().firstSentences(Math.min(WARM_UP_SENTENCES, sizes.last()));
    Map<String, Stopwatch.Work> warming = contenders(queries, few);
    warming.remove("nodes3");
    if (nodes.areHeld()) {
      // Every task starts a JVM of its own, and the check of the model warms the daemons.
      warming.remove("mapreduce");
    }
    boolean settled = stopwatch.warmUp(few.size(), warming);
    Map<String, Object> check =
        nodes.areHeld() ? checkTheModel(queries) : HeldNodes.NO_INTERFERENCE_MEASURED;
    LongRace race = new LongRace(nodes.journal());
    List<Table2.Row> rows =
        nodes.areHeld() ? onHeldNodes(queries, race) : asTheyAre(queries, stopwatch);
    new Table2(rows, settled, maps, nodes).write(out);
    if (nodes.count() > 1 && sentenceCost > 0) {
      Table2 second = new Table2(atEqualWork(queries, race, check), settled, maps, nodes);
      second.write(out.resolve(EQUAL_WORK));
      out.resolve(EQUAL_WORK).resolve("turning.csv").write(second.turningPoints());
    }
    race.include(stopwatch);
    out.resolve("samples.csv").write(race.samples());
    out.resolve("sentences.txt").delete();
    out.resolve("queries.txt").delete();
  }

  private List<Table2.Row> asTheyAre(List<String> queries, Stopwatch stopwatch) throws Exception {
    List<Table2.Row> rows = new ArrayList<>();
    for (int size : sizes) {
      List<String> sentences = prepared().firstSentences(size);
      Map<String, Samples> seconds = new HashMap<>();
      stopwatch
          .race(size, contenders(queries, sentences), () -> {})
          .forEach((name, samples) -> seconds.put(name + "_s", samples));
      rows.add(Table2.Row.of(sentences, seconds, nodes.count(), Map.of()));
    }
    return rows;
  }

  private Map<String, Object> checkTheModel(List<String> queries) throws Exception {
    ModelCheck.Result check =
        new ModelCheckJob(lexicon(), jobs(), nodes)
            .run(
                queries.get(0),
                QueryBatch.spread(corpusAtEqualWork(), CHECK_SENTENCES),
                Math.max(1, budget / 3),
                out.resolve("check"));
    out.resolve("model.csv").write(check.table());
    return Map.of("interference", check.interference());
  }

  private List<Table2.Row> onHeldNodes(List<String> queries, LongRace race) throws Exception {
    List<Table2.Row> rows = new ArrayList<>();
    for (int size : sizes) {
      List<String> sentences = prepared().firstSentences(size);
      LongRace.Result result = race.run(size, contenders(queries, sentences), name -> repeats);
      rows.add(
          Table2.Row.of(
              sentences, result.seconds(), nodes.count(), Map.of("host_load", result.hostLoad())));
    }
    return rows;
  }

  /** The largest size that one node gets through in time, or else the smallest. */
  private List<String> corpusAtEqualWork() {
    return prepared()
        .firstSentences(
            sizes.stream()
                .filter(size -> size * sentenceCost / 1000 <= mostWork)
                .reduce(sizes.first(), Math::max));
  }

  /** {@code check} are the cells that say whether the scale model held. */
  private List<Table2.Row> atEqualWork(List<String> own, LongRace race, Map<String, Object> check)
      throws Exception {
    List<String> corpus = corpusAtEqualWork();
    List<String> queries = batch(own, corpus);
    List<Table2.Row> rows = new ArrayList<>();
    for (int size : sizes.headSet(corpus.size() + 1)) {
      List<String> sentences = corpus.subList(0, size);
      // The smallest size decides whether nodes slow it down, and the largest whether 5 nodes win.
      LongRace.Result result =
          race.run(
              EQUAL_WORK,
              size,
              contenders(queries, sentences),
              name ->
                  size == sizes.first() || (size == corpus.size() && !name.equals("nodes3"))
                      ? repeats
                      : Math.min(2, repeats));
      Map<String, Object> more = new TreeMap<>(check);
      more.putAll(Map.of("queries", queries.size(), "host_load", result.hostLoad()));
      rows.add(Table2.Row.of(sentences, result.seconds(), nodes.count(), more));
    }
    return rows;
  }

  private List<String> batch(List<String> own, List<String> corpus) throws Exception {
    List<String> candidates = QueryBatch.candidates(own, corpus);
    double[] size =
        nodes
            .journal()
            .once(
                "batch",
                () ->
                    new double[] {
                      QueryBatch.sizeFor(
                          sentenceCost / 1000,
                          candidates,
                          QueryBatch.spread(corpus, WARM_UP_SENTENCES),
                          lexicon().load())
                    });
    return candidates.subList(0, (int) size[0]);
  }

  /**
   * The ways to find the best of these sentences. Each reads them from the same file, and all must
   * agree.
   */
  private Map<String, Stopwatch.Work> contenders(List<String> queries, List<String> sentences)
      throws IOException {
    Location input = out.resolve("sentences.txt");
    Location asked = out.resolve("queries.txt");
    Records.write(input, sentences);
    Records.write(asked, queries);
    answers.clear();
    Lexicon lexicon = lexicon().load();
    Jobs jobs = jobs();
    Scorer direct = new Scorer(Kernel.Kind.DIRECT, true);
    Map<String, Stopwatch.Work> contenders = new LinkedHashMap<>();
    contenders.put(
        "one_process",
        () -> agree(new OneProcess(lexicon, direct, 1).run(queries, Records.read(input))));
    contenders.put("mapreduce", () -> agree(bothPasses(jobs, asked, input, direct)));
    contenders.put(
        "fast_kernel",
        () ->
            agree(
                new OneProcess(lexicon, new Scorer(Kernel.Kind.FAST, true), 1)
                    .run(queries, Records.read(input))));
    String[] setting = threeNodes.split("=", 2);
    if (setting.length == 2) {
      contenders.put(
          "nodes3",
          () -> agree(bothPasses(jobs.with(setting[0], setting[1]), asked, input, direct)));
    }
    return contenders;
  }

  private void agree(List<Scored> answer) {
    answers.add(answer);
    if (answers.size() > 1) {
      throw new IllegalStateException("the timed ways disagree: " + answers);
    }
  }
}
