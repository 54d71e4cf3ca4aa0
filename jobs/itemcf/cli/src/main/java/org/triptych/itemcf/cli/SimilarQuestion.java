package org.triptych.itemcf.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.triptych.commands.Question;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Model;
import org.triptych.itemcf.Recommendations;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which items are most like this one? */
final class SimilarQuestion implements Question<OpenModel> {
  @Option(
      names = "--item",
      required = true,
      paramLabel = "ID",
      description = "An id or, with --titles, a title.")
  private String wanted;

  @Option(
      names = "--explain",
      description = "Add how many users liked each, and how many of them liked both.")
  private boolean explain;

  @Mixin private ListLength length;

  @Override
  public long size(OpenModel loaded) {
    return Math.min(length.n(), loaded.model().items().size());
  }

  @Override
  public ResultTable answer(OpenModel loaded, Consumer<String> notes) {
    ItemNames names = loaded.names();
    int given = names.find(wanted);
    Recommendations.Listed neighbours = loaded.recommendations().similar(given, length.n());
    if (neighbours.filling().size() > 0) {
      notes.accept(
          "From rank "
              + (neighbours.personal().size() + 1)
              + " on, the model keeps no more allowed neighbours, so items are scored by the"
              + " paper's cosine.");
    } else if (neighbours.size() < length.n()) {
      notes.accept(
          "The model ("
              + loaded.model().description()
              + ") keeps "
              + neighbours.size()
              + " neighbours of this item.");
    }
    List<String> columns = List.of("rank", "item", "score", "title", "users", "shared_users");
    ResultTable table = new ResultTable(columns.subList(0, explain ? columns.size() : 4));
    int[] users = explain ? likings(loaded.model(), liked -> true) : new int[0];
    int[] shared =
        explain
            ? likings(loaded.model(), liked -> Arrays.stream(liked).anyMatch(item -> item == given))
            : users;
    for (int place = 0; place < neighbours.size(); place++) {
      int item = neighbours.item(place);
      List<Object> row =
          new ArrayList<>(
              List.of(place + 1, names.id(item), neighbours.score(place), names.title(item)));
      row.addAll(explain ? List.of(users[item], shared[item]) : List.of());
      table.addRow(row);
    }
    return table;
  }

  /** By item, how many of the users with such likings like it. */
  private static int[] likings(Model model, Predicate<int[]> such) {
    int[] counts = new int[model.items().size()];
    IntStream.range(0, model.users().size())
        .mapToObj(user -> model.taste(user).liked())
        .filter(such)
        .flatMapToInt(Arrays::stream)
        .forEach(item -> counts[item]++);
    return counts;
  }
}
