package org.triptych.sentences.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Texts;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "match",
    description = "Find the stored sentences closest to a query.",
    footer = "%nExample:  triptych sentences match --corpus faq.tsv --top 3 怎样保存文件")
final class MatchCommand extends CorpusCommand {

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description = "A query a line, or a table with the column QUERY.")
  private @Nullable Path queryFile;

  @Option(
      names = {"--corpus", "--index"},
      required = true,
      paramLabel = "FILE",
      description =
          "An index, plain lines, id||sentence lines, or a table with TEXT, and perhaps ANSWER and"
              + " ID.")
  private Path corpus;

  @Mixin private MatchQuestion question;

  @Override
  protected void run() throws IOException {
    InputException.require(
        question.query().isEmpty() != (queryFile == null), "give either a query or --queries FILE");
    question.check();

    List<String> queries =
        queryFile != null ? readQueries(queryFile) : question.query().stream().toList();
    InputException.require(!queries.isEmpty(), queryFile + " holds no queries");
    Opened opened = open(corpus, best -> List.of(question.method(best, common::say)));
    Method chosen = opened.methods().get(0);
    Retriever retriever = retriever(opened.index(), chosen);
    retriever
        .byWords()
        .filter(any -> !chosen.needsVectors())
        .ifPresent(part -> IndexCommand.warnOfEmpty(part.corpus(), common));
    question.answer(queries, retriever, common::say).print(output);
  }

  private List<String> readQueries(Path file) {
    return Texts.read(
        withColumns(files.open(file), true), Field.required("query", CorpusReader.QUERY));
  }
}
