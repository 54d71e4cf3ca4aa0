package org.triptych.sentences.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.wordnet.cli.PairsFile;
import org.triptych.wordnet.pairs.TextPair;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "words",
    description = "Score pairs of words.",
    footer = "%nExample:  triptych sentences words --hownet HowNet --pairs pairs.csv")
final class WordsCommand extends LexiconCommand {
  @Mixin private PairsFile pairs;

  @Override
  protected void run() throws IOException {
    List<TextPair> words = pairs.read(files);
    Lexicon lexicon = lexicon();
    ResultTable table = new ResultTable("word1", "word2", "score");
    words.forEach(
        pair ->
            table.add(
                pair.first(),
                pair.second(),
                lexicon.similarity(
                    lexicon.spelling(pair.first()), lexicon.spelling(pair.second()))));
    common.warnOfUnknown(
        lexicon.name(),
        words.stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .filter(word -> lexicon.senses(lexicon.spelling(word)).length == 0));
    output.print(table);
  }
}
