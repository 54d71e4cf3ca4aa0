package org.triptych.wordnet.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.Analysis;
import org.triptych.wordnet.pairs.TextPair;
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
    List<TextPair> rows = pairs.read(files);
    Map<String, List<String>> forms = new LinkedHashMap<>();
    rows.forEach(
        pair ->
            Stream.of(pair.first(), pair.second())
                .forEach(word -> forms.computeIfAbsent(word, Analysis::forms)));
    Set<String> wanted = forms.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    WordNet wordNet =
        WordNet.of(
            WordnetCommand.lemmas(common),
            wanted.stream().anyMatch(word -> word.chars().allMatch(c -> c < 128)),
            lemma -> wanted.contains(Lemmas.normalise(lemma)));
    UnaryOperator<String> lemma =
        word ->
            forms.getOrDefault(word, List.of()).stream()
                .filter(form -> wordNet.senses(form).length > 0)
                .findFirst()
                .orElse(word);
    ResultTable table = new ResultTable("word1", "word2", "score");
    rows.forEach(
        pair ->
            table.add(
                pair.first(),
                pair.second(),
                wordNet.similarity(lemma.apply(pair.first()), lemma.apply(pair.second()))));
    common.warnOfUnknown(
        "WordNet",
        forms.keySet().stream().filter(word -> wordNet.senses(lemma.apply(word)).length == 0));
    output.print(table);
  }
}
