package org.triptych.runner.cli.sentences;

import java.io.IOException;
import java.util.List;
import org.triptych.formats.Pair;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.Action;
import org.triptych.runner.cli.Output;
import org.triptych.runner.cli.PairsFile;
import org.triptych.runner.cli.TextFiles;
import org.triptych.sentences.Lexicon;
import org.triptych.sentences.SentenceScore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "score",
    description = "Score pairs of sentences.",
    footer = "%nExample:  triptych sentences score --pairs pairs.tsv --no-header")
final class ScoreCommand extends Action {
  @Mixin private PairsFile pairs;
  @Mixin private SentenceOptions sentences;
  @Mixin private LexiconOptions lexiconOptions;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    List<Pair> rows = pairs.read(files);
    Lexicon lexicon = lexiconOptions.load(common, files);
    ResultTable table = new ResultTable("sentence1", "sentence2", "score");
    for (Pair pair : rows) {
      List<String> first = sentences.segmenter().keywords(pair.first());
      List<String> second = sentences.segmenter().keywords(pair.second());
      if (first.isEmpty() || second.isEmpty()) {
        common.warn(pair.row().place() + ": a sentence has no keywords, so the pair scores 0");
      }
      table.add(
          pair.first(), pair.second(), SentenceScore.direct(first, second, lexicon::similarity));
    }
    output.print(table);
  }
}
