package org.triptych.itemcf.cli;

import java.util.function.Consumer;
import org.triptych.commands.Question;
import org.triptych.formats.ResultTable;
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

  @Mixin private ListLength length;

  @Override
  public long size(OpenModel loaded) {
    return Math.min(length.n(), loaded.model().items().size());
  }

  @Override
  public ResultTable answer(OpenModel loaded, Consumer<String> notes) {
    ItemNames names = loaded.names();
    Recommendations.Listed neighbours =
        loaded.recommendations().similar(names.find(wanted), length.n());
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
    ResultTable table = new ResultTable("rank", "item", "score", "title");
    for (int place = 0; place < neighbours.size(); place++) {
      int item = neighbours.item(place);
      table.add(place + 1, names.id(item), neighbours.score(place), names.title(item));
    }
    return table;
  }
}
