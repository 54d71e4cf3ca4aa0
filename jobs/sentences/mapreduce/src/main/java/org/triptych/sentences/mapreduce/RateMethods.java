package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.Encoder;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.quality.Question;
import org.triptych.sentences.quality.SentenceQuality;
import org.triptych.steps.Location;
import org.triptych.wordnet.pairs.LabelledPairs;
import picocli.CommandLine.Option;

/** Rates the methods on whichever labelled sets the run has. */
public final class RateMethods extends ScoringStep {
  @Option(names = "--pairs")
  private Map<String, Location> pairs = new LinkedHashMap<>();

  @Option(names = "--words")
  private Map<String, Location> words = new LinkedHashMap<>();

  @Option(names = "--questions")
  private Map<String, Location> questions = new LinkedHashMap<>();

  @Option(names = "--rows", required = true)
  private int rows;

  public static void main(String[] args) {
    new RateMethods().execute(args);
  }

  @Override
  protected void run() throws IOException {
    SentenceQuality quality =
        new SentenceQuality(
            lexicon().load(),
            Segmenter.CHINESE,
            Optional.of(Encoder.load(getClass().getClassLoader())));
    ResultTable table = Scorecard.newTable();
    Location.present(pairs)
        .forEach(
            (set, file) ->
                quality.ratePairs(
                    LabelledPairs.of(spread(LabelledPairs.read(file.source(), false).pairs())),
                    new Scorecard(table, set)));
    Location.present(questions)
        .forEach(
            (set, file) ->
                quality.rateAnswers(
                    spread(Question.read(file.source())), new Scorecard(table, set)));
    Location.present(words)
        .forEach(
            (set, file) ->
                quality.rateWords(
                    LabelledPairs.read(file.source(), false), new Scorecard(table, set)));
    out.resolve("quality.csv").write(table);
  }

  /** At most {@code rows}, evenly spaced: the sets are ordered by topic. */
  private <T> List<T> spread(List<T> all) {
    int count = Math.min(rows, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
        .toList();
  }
}
