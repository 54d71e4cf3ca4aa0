package org.triptych.runner.cli.sentences;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.IdOrder;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Ranking;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Workers;
import org.triptych.runner.cli.Action;
import org.triptych.runner.cli.Output;
import org.triptych.runner.cli.TextFiles;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.Sentence;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "match",
    description = "Find the stored sentences closest to a query.",
    footer = "%nExample:  triptych sentences match --corpus faq.txt --top 3 怎样保存文件")
final class MatchCommand extends Action {
  @Parameters(paramLabel = "QUERY", arity = "0..1", description = "The sentence to match.")
  private @Nullable String query;

  @Option(names = "--queries", paramLabel = "FILE", description = "A query a line.")
  private @Nullable Path queryFile;

  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "FILE",
      description = "Plain lines, id||sentence lines, or a .csv or .tsv table.")
  private Path corpus;

  @Option(names = "--top", paramLabel = "N", description = "Matches for each query (default: 10).")
  private int top = 10;

  @Mixin private SentenceOptions options;
  @Mixin private LexiconOptions lexiconOptions;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    InputException.require(
        (query == null) != (queryFile == null), "give either a query or --queries FILE");
    InputException.require(top >= 1, "--top must be at least 1");
    List<String> queries =
        queryFile != null ? Lines.all(files.open(queryFile)) : List.of(requireNonNull(query));
    List<Sentence> sentences =
        new ArrayList<>(CorpusReader.read(files.open(corpus), Integer.MAX_VALUE));
    sentences.sort(Comparator.comparing(Sentence::id, IdOrder::compare));
    Kernel kernel =
        Kernel.Kind.FAST.over(
            Keywords.of(sentences.stream().map(Sentence::text).toList(), options.segmenter()),
            lexiconOptions.load(common, files),
            Workers.allCores());
    ResultTable table = new ResultTable("query", "rank", "id", "score", "text");
    for (String each : queries) {
      Ranking best = kernel.top(options.segmenter().keywords(each), top);
      for (int i = 0; i < best.size(); i++) {
        Sentence sentence = sentences.get(best.indexes()[i]);
        table.add(each, i + 1, sentence.id(), best.scores()[i], sentence.text());
      }
    }
    output.print(table);
  }
}
