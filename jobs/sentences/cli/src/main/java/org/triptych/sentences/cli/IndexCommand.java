package org.triptych.sentences.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.triptych.commands.CommonOptions;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.SentenceIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "index",
    description =
        "Prepare a corpus once, for 'sentences match'. The index holds the neural model's vectors"
            + " for up to 10,000 sentences, or with --method neural.",
    footer = "%nExample:  triptych sentences index --corpus faq.tsv --index faq.index")
final class IndexCommand extends LexiconCommand {
  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "FILE",
      description =
          "Plain lines, id||sentence lines, or a table with TEXT, and perhaps ANSWER and ID.")
  private Path corpus;

  @Option(
      names = {"--index", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Where to write the index.")
  private Path indexFile;

  @Mixin private MethodOption method;

  @Override
  protected void run() throws IOException {
    SentenceIndex index =
        SentenceIndex.build(
            CorpusReader.readWithPhrasings(files.open(corpus)), segmenter(), lexicon());
    if (method
        .or(
            BestMethod.of(index.segmenter(), index.ids().size(), BestMethod.MOST_FOR_AN_INDEX),
            common::say)
        .needsVectors()) {
      index = NeuralModel.withVectors(index, common::say);
    }
    index.write(indexFile);
    warnOfEmpty(index.keywords(), common);
    ResultTable table =
        new ResultTable("index", "sentences", "keywords", "distinct_keywords", "lexicon");
    table.add(
        indexFile.toString(),
        index.ids().size(),
        index.keywords().words().length,
        index.keywords().vocabulary().size(),
        index.lexicon());
    output.print(table);
  }

  static void warnOfEmpty(Keywords corpus, CommonOptions common) {
    long empty =
        IntStream.range(0, corpus.size())
            .filter(sentence -> corpus.starts()[sentence] == corpus.starts()[sentence + 1])
            .count();
    if (empty > 0) {
      common.warn("sentences of the corpus with no keywords, which score 0: " + empty);
    }
  }
}
