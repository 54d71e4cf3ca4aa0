package org.triptych.itemcf.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Notes;
import org.triptych.commands.Question;
import org.triptych.formats.InputException;
import org.triptych.formats.Ranking;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.Model;
import org.triptych.itemcf.Recommendations;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What would this user like? */
final class RecommendQuestion implements Question<OpenModel> {
  static final List<String> COLUMNS = List.of("user", "rank", "item", "score", "source", "title");
  static final List<String> REASONS = List.of("because_item", "contribution", "because_title");

  @Option(names = "--user", paramLabel = "ID", description = "A user of the ratings.")
  private @Nullable String user;

  @Option(names = "--all", description = "Every user.")
  private boolean all;

  @Option(names = "--items", split = ",", paramLabel = "ID", description = "What a new user liked.")
  private List<String> items = List.of();

  @Option(
      names = "--liked",
      paramLabel = "TITLE",
      description = "The same by its title, or else its id. May be repeated.")
  private List<String> liked = List.of();

  @Option(names = "--explain", description = "A row for each history item that adds to a score.")
  private boolean explain;

  @Mixin private ListLength length;

  @Override
  public long size(OpenModel loaded) {
    return (all ? loaded.model().users().size() : 1L)
        * Math.min(length.n(), loaded.model().items().size())
        * (explain ? 20 : 1);
  }

  @Override
  public ResultTable answer(OpenModel loaded, Consumer<String> notes) {
    return answer(loaded, new Engines.Local(Workers.ONE), notes);
  }

  ResultTable answer(OpenModel loaded, Engines engines, Consumer<String> notes) {
    List<Recommendations.Taste> tastes =
        tastes(loaded, warning -> notes.accept(Notes.warning(warning)));
    List<String> users =
        all ? loaded.model().users().asList() : List.of(Objects.requireNonNullElse(user, ""));
    ItemNames names = loaded.names();
    Interest interest = loaded.recommendations().interest();
    List<Recommendations.Listed> lists =
        loaded.recommendations().lists(tastes, length.n(), engines);
    ResultTable table =
        new ResultTable(
            explain ? Stream.concat(COLUMNS.stream(), REASONS.stream()).toList() : COLUMNS);
    for (int i = 0; i < users.size(); i++) {
      Recommendations.Listed list = lists.get(i);
      for (int place = 0; place < list.size(); place++) {
        int item = list.item(place);
        List<Object> row =
            List.of(
                users.get(i),
                place + 1,
                names.id(item),
                list.score(place),
                list.isPersonal(place) ? "neighbours" : "popular",
                names.title(item));
        if (explain) {
          addReasons(
              table,
              row,
              list.isPersonal(place)
                  ? interest.reasons(tastes.get(i).liked(), item)
                  : Ranking.EMPTY,
              names);
        } else {
          table.addRow(row);
        }
      }
    }
    return table;
  }

  private List<Recommendations.Taste> tastes(OpenModel loaded, Consumer<String> warnings) {

    InputException.require(
        Stream.of(user != null, all, items.size() + liked.size() > 0).filter(given -> given).count()
            == 1,
        "give either a user or what a new user liked (--user, --all, --items or --liked)");
    Model model = loaded.model();
    if (user == null) {
      return all
          ? IntStream.range(0, model.users().size()).mapToObj(model::taste).toList()
          : List.of(
              new Recommendations.Taste(
                  loaded.names().findAll(items, liked, warnings), new int[0]));
    }
    int number = model.users().indexOf(user.strip());
    if (number < 0) {
      warnings.accept(
          "the model has no user \"" + user + "\", so these are the most popular items");
    }
    return List.of(
        number < 0 ? new Recommendations.Taste(new int[0], new int[0]) : model.taste(number));
  }

  private static void addReasons(
      ResultTable table, List<Object> row, Ranking reasons, ItemNames names) {
    for (int i = 0; i < Math.max(1, reasons.size()); i++) {
      List<Object> longer = new ArrayList<>(row);
      longer.addAll(
          reasons.size() == 0
              ? List.of("", "", "")
              : List.of(
                  names.id(reasons.indexes()[i]),
                  reasons.scores()[i],
                  names.title(reasons.indexes()[i])));
      table.addRow(longer);
    }
  }
}
