package org.triptych.sentences.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.quality.LabelledQuery;
import org.triptych.sentences.quality.QueryQuality;
import org.triptych.sentences.quality.Question;
import org.triptych.sentences.quality.SentenceQuality;
import org.triptych.wordnet.pairs.LabelledPairs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description =
        "Rate the methods, character TF-IDF and BM25 on labelled data, with 95%% intervals."
            + " --method neural adds the two methods that need the model.",
    footer = "%nExample:  triptych sentences evaluate --questions data/debian-faq-zh/faq.tsv")
final class EvaluateCommand extends CorpusCommand {
  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Two sentences and a label in each row.")
  private @Nullable Path pairs;

  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "Two words and a label in each row.")
  private @Nullable Path words;

  @Option(
      names = "--questions",
      paramLabel = "FILE",
      description = "A table with question and answer columns.")
  private @Nullable Path questions;

  @Option(
      names = "--no-header",
      description = "The first row is data. One with a number for its label is taken so anyway.")
  private boolean noHeader;

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description =
          "A table with QUERY and the ID in --corpus that answers it, or none. Also suggests a"
              + " --min-score.")
  private @Nullable Path queries;

  @Option(
      names = {"--corpus", "--index"},
      paramLabel = "FILE",
      description = "What --queries are asked of, as for 'sentences match'.")
  private @Nullable Path corpus;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "neural or hybrid, to rate those two as well.")
  private Method method = Method.PAPER;

  @Override
  protected void run() throws IOException {
    InputException.require(
        pairs != null || words != null || questions != null || queries != null,
        "give --pairs, --words, --questions, or --queries with --corpus");
    InputException.require(
        (queries == null) == (corpus == null), "--queries and --corpus go together");
    SentenceQuality quality =
        new SentenceQuality(
            lexicon(),
            segmenter(),
            Optional.of(method).filter(Method::needsVectors).map(any -> NeuralModel.encoder()));
    ResultTable table = Scorecard.newTable();
    if (pairs != null) {
      quality.ratePairs(
          LabelledPairs.read(files.open(pairs), noHeader), new Scorecard(table, pairs.toString()));
    }
    if (words != null) {
      quality.rateWords(
          LabelledPairs.read(files.open(words), noHeader), new Scorecard(table, words.toString()));
    }
    if (questions != null) {
      quality.rateAnswers(
          Question.read(files.open(questions)), new Scorecard(table, questions.toString()));
    }
    if (queries != null && corpus != null) {
      rateQueries(
          queries, open(corpus, best -> quality.methods()).index(), quality.methods(), table);
    }
    output.print(table);
  }

  private void rateQueries(
      Path file, SentenceIndex index, List<Method> methods, ResultTable table) {
    List<LabelledQuery> labelled = LabelledQuery.read(files.openBeside(file, "queries"), index);
    for (Method each : methods) {
      new QueryQuality(retriever(index, each), labelled)
          .rate(each.label(), new Scorecard(table, file.toString()));
    }
    common.say(
        "min_score is the suggested --min-score: it makes the fewest errors on these queries, so it"
            + " will do a little worse on new ones.");
    if (QueryQuality.allHaveAnswers(labelled)) {
      common.say(
          "Every query has an id, so each was also asked as if the corpus lacked its answer. Add"
              + " queries with an empty id for a better threshold.");
    }
  }
}
