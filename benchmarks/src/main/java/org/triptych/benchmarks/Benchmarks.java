package org.triptych.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.system.Folders;

/** Runs one benchmark by name. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Path data = Path.of(args[1]);
    Path scratch = Files.createTempDirectory("triptych-benchmark");
    try {
      switch (args[0]) {
        case "itemcf" -> new ItemcfBenchmark(data, scratch).besidePython();
        case "itemcf-lenskit" -> new ItemcfBenchmark(data, scratch).besideLensKit();
        case "itemcf-long-tail" -> new LongTailBenchmark(scratch).besideImplicit();
        case "itemcf-auto" -> new LongTailBenchmark(scratch).search();
        case "commands" -> new CommandsBenchmark(data, scratch).startUp();
        case "reproduce" -> new CommandsBenchmark(data, scratch).reproduce();
        case "steps" -> new StepsBenchmark(scratch).besideDvc();
        case "judge" -> new JudgeBenchmark(scratch).run();
        case "serve" -> new ServeBenchmark(data, scratch).run();
        case "sentences-index" -> new SentencesBenchmark(data, scratch).indexing();
        case "itemcf-scale" -> new ItemcfScale(scratch).run();
        case "sentences" -> new SentencesBenchmark(data, scratch).besidePeers();
        case "sentences-scale" -> new SentencesBenchmark(data, scratch).scale();
        case "sentences-tuning" -> new SentencesTuning(data).run();
        case "wordnet" -> new WordnetBenchmark(data, scratch).besidePeers();
        case "wordnet-scale" -> new WordnetBenchmark(data, scratch).scale();
        case "wordnet-hbase" -> new HbaseBenchmark(scratch).run();
        case "wordnet-tuning" -> new WordnetTuning(data).run();
        default -> throw new IllegalArgumentException("docs/benchmarks.md lists the benchmarks");
      }
    } finally {
      Folders.delete(scratch);
    }
  }
}
