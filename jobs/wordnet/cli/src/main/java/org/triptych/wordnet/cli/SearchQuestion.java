package org.triptych.wordnet.cli;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.triptych.commands.Question;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.search.Search;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Which content is about these keywords? */
final class SearchQuestion implements Question<SharedSearch> {
  /** A keyword is as much work as this many rows. */
  private static final long ROWS_A_KEYWORD = 2000;

  @Parameters(
      paramLabel = "KEYWORD",
      arity = "1..*",
      description = "Words or phrases. An item scores the mean over them.")
  private List<String> typed;

  @Mixin private RankingOptions ranking;

  void requireKeyword() {
    InputException.require(
        typed.stream().anyMatch(keyword -> !keyword.replace('、', ' ').isBlank()), "give a keyword");
  }

  @Override
  public long size(SharedSearch loaded) {
    return Math.min(ranking.top(), loaded.itemCount())
        + ROWS_A_KEYWORD * typed.stream().mapToInt(keyword -> 1 + keyword.length() / 6).sum();
  }

  @Override
  public ResultTable answer(SharedSearch loaded, Consumer<String> notes) {
    requireKeyword();
    return loaded.use(search -> answer(search, notes));
  }

  ResultTable answer(Search search, Consumer<String> notes) {
    ResultTable table =
        new ResultTable(Stream.concat(Stream.of("rank"), Search.Hit.COLUMNS.stream()).toList());
    List<String> keywords = search.keywords(typed);
    ranking.find(search, typed).forEach(hit -> table.addRow(hit.row(table.rows().size() + 1)));
    ranking.describe(search, keywords, notes);
    return table;
  }
}
