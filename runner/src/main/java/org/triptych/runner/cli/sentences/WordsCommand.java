package org.triptych.runner.cli.sentences;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.Pair;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.Action;
import org.triptych.runner.cli.Output;
import org.triptych.runner.cli.PairsFile;
import org.triptych.runner.cli.TextFiles;
import org.triptych.sentences.Lexicon;
import org.triptych.wordnet.Lemmas;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "words",
    description = "Score pairs of words.",
    footer = "%nExample:  triptych sentences words --hownet HowNet --pairs pairs.csv")
final class WordsCommand extends Action {
  @Mixin private PairsFile pairs;
  @Mixin private LexiconOptions lexiconOptions;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    List<Pair> words = pairs.read(files);
    Lexicon lexicon = lexiconOptions.load(common, files);
    ResultTable table = new ResultTable("word1", "word2", "score");
    words.forEach(
        pair ->
            table.add(
                pair.first(),
                pair.second(),
                lexicon.similarity(
                    Lemmas.normalise(pair.first()), Lemmas.normalise(pair.second()))));
    common.warnOfUnknown(
        "the lexicon",
        words.stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .filter(word -> lexicon.senses(Lemmas.normalise(word)).length == 0));
    output.print(table);
  }
}
