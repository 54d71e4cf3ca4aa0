package org.triptych.wordnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.search.Trending;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "trending",
    description = "Draw the popular keywords from posts, and list the content for each.",
    footer = "%nExample:  triptych wordnet trending --posts posts.txt --keywords 5 --top 3")
final class TrendingCommand extends StoreCommand {
  @Option(
      names = "--posts",
      required = true,
      paramLabel = "FILE",
      description = "A post a line, or a table with the column TEXT.")
  private Path posts;

  @Option(names = "--text-column", paramLabel = "NAME", description = "Default: text.")
  private @Nullable String column;

  @Option(names = "--keywords", paramLabel = "N", description = "How many keywords (default: 10).")
  private int count = 10;

  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description =
          "Your own names, one a line, each perhaps followed by commas and its other spellings.")
  private @Nullable Path dictionary;

  @Mixin private RankingOptions ranking;
  @Mixin private TextFiles files;

  @Override
  void runOnStore() throws IOException {
    InputException.require(count >= 1, "--keywords must be at least 1");
    List<String> texts = Trending.readPosts(files.open(posts), Optional.ofNullable(column));
    ResultTable table =
        new ResultTable(
            Stream.concat(Stream.of("trend", "posts", "rank"), Search.Hit.COLUMNS.stream())
                .toList());
    try (Store store = openLoaded(false)) {
      Search search = RankingOptions.open(store);
      List<Trending> trends =
          Trending.in(
              texts,
              store,
              count,
              dictionary == null ? List.of() : Lines.all(files.open(dictionary)));
      InputException.require(!trends.isEmpty(), posts + " holds no nouns");
      for (Trending trend : trends) {
        List<Search.Hit> hits = ranking.find(search, List.of(trend.keyword()));
        IntStream.range(0, hits.size())
            .forEach(
                place ->
                    table.addRow(hits.get(place).row(trend.keyword(), trend.posts(), place + 1)));
        if (hits.isEmpty()) {
          table.addRow(
              Stream.concat(
                      Stream.<Object>of(trend.keyword(), trend.posts()), Stream.generate(() -> ""))
                  .limit(table.columns().size())
                  .toList());
        }
      }
      ranking.describe(search, trends.stream().map(Trending::keyword).toList(), common::say);
    }
    output.printGrouped(table, 2);
  }
}
