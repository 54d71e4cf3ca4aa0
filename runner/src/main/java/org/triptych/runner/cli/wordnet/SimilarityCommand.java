package org.triptych.runner.cli.wordnet;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.Pair;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.Action;
import org.triptych.runner.cli.Output;
import org.triptych.runner.cli.PairsFile;
import org.triptych.runner.cli.TextFiles;
import org.triptych.wordnet.WordNet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "similarity",
    description = "Score pairs of Japanese or English words by Wu-Palmer.",
    footer = "%nExample:  triptych wordnet similarity --pairs pairs.csv")
final class SimilarityCommand extends Action {
  @Mixin private PairsFile pairs;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    List<Pair> words = pairs.read(files);
    WordNet wordNet = WordNet.of(common.dataFolders().file("wnja", "wn-data-jpn-lemmas.tab"), true);
    ResultTable table = new ResultTable("word1", "word2", "score");
    words.forEach(
        pair ->
            table.add(
                pair.first(), pair.second(), wordNet.similarity(pair.first(), pair.second())));
    common.warnOfUnknown(
        "WordNet",
        words.stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .filter(word -> wordNet.senses(word).length == 0));
    output.print(table);
  }
}
