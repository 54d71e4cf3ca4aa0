package org.triptych.sentences.cli;

import java.io.IOException;
import java.util.List;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.PairScorer;
import org.triptych.wordnet.cli.PairsFile;
import org.triptych.wordnet.pairs.TextPair;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "score",
    description = "Score pairs of sentences.",
    footer = "%nExample:  triptych sentences score --pairs pairs.tsv --no-header")
final class ScoreCommand extends LexiconCommand {
  @Option(
      names = "--explain",
      description =
          "The model's part of each score, and a row for each word: what it matched, and why.")
  private boolean explain;

  @Mixin private PairsFile pairs;
  @Mixin private MethodOption method;

  @Override
  protected void run() throws IOException {
    List<TextPair> sentences = pairs.read(files);
    Method chosen = method.or(BestMethod.of(segmenter()), common::say);
    PairScorer scorer = new PairScorer(chosen, segmenter(), this::lexicon, NeuralModel::encoder);
    ExplainedRows rows =
        new ExplainedRows(
            List.of("sentence1", "sentence2", "score"), chosen, scorer.scoring(), explain);
    double[] scores =
        sentences.parallelStream()
            .mapToDouble(pair -> scorer.score(pair.first(), pair.second()))
            .toArray();
    for (int i = 0; i < scores.length; i++) {
      TextPair pair = sentences.get(i);
      List<String> first = scorer.words(pair.first());
      List<String> second = scorer.words(pair.second());
      if (!chosen.needsVectors() && (first.isEmpty() || second.isEmpty())) {
        common.warn(pair.row().place() + ": a sentence has no keywords, so the pair scores 0");
      }
      rows.add(List.of(pair.first(), pair.second(), scores[i]), scores[i], first, second);
    }
    rows.print(output);
  }
}
