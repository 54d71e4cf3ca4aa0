package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.steps.Location;
import picocli.CommandLine.Option;

/** A step that scores the prepared sentences with a lexicon. */
abstract class ScoringStep extends JobStep {

  @Option(names = "--prepared", required = true)
  private Location preparedFolder;

  @Option(names = "--lexicon", required = true)
  private Location lexicon;

  @Option(names = "--encoding", required = true)
  private Charset encoding;

  @Option(names = "--alpha", required = true)
  private double alpha;

  @Option(names = "--beta", required = true, split = ",")
  private List<Double> beta;

  @Option(names = "--gamma", required = true)
  private double gamma;

  @Option(names = "--delta", required = true)
  private double delta;

  @Option(names = "--rules", required = true)
  private HowNetSettings.Rules rules;

  Prepared prepared() {
    return new Prepared(preparedFolder);
  }

  /** Loaded here first, so that a faulty lexicon is reported by the step and not by a task. */
  LexiconChoice lexicon() {
    LexiconChoice choice =
        new LexiconChoice(lexicon, encoding, new HowNetSettings(alpha, beta, gamma, delta, rules));
    choice.load();
    return choice;
  }

  /** Both passes over these records, in a folder that is removed afterwards. */
  List<Scored> bothPasses(Jobs jobs, Location queries, Location sentences, Scorer scorer)
      throws IOException, InterruptedException {
    Location work = out.resolve("passes");
    new ScorePass(lexicon(), scorer, jobs).run(queries, sentences, work.resolve("scores"));
    List<Scored> best = new BestPass(jobs, 1).run(work.resolve("scores"), work.resolve("best"));
    work.delete();
    return best;
  }
}
