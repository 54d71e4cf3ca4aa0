package org.triptych.itemcf.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Route;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves a model's recommendations and neighbours. */
public final class ItemcfTool implements Tool<OpenModel> {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "From 'itemcf train', for /recommend and /similar.")
  private @Nullable Path model;

  @Mixin private TitlesOption titles;
  @Mixin private FilterOptions filters;

  @Override
  public String name() {
    return "model";
  }

  @Override
  public Optional<Path> source() {
    return Optional.ofNullable(model);
  }

  @Override
  public OpenModel load(Path copy, CommonOptions common, TextFiles files) {
    return OpenModel.of(copy, titles, filters, common, files);
  }

  @Override
  public String describe(OpenModel loaded) {
    return loaded.model().users().size()
        + " users and "
        + loaded.model().items().size()
        + " items; "
        + loaded.model().description();
  }

  @Override
  public List<Route<OpenModel>> routes() {
    return List.of(
        new Route<>(
            "recommend",
            "itemcf recommend",
            RecommendQuestion::new,
            new Route.Page(
                "Recommend items",
                List.of("user", "liked", "n"),
                "",
                "{title|item}",
                List.of(),
                List.of(),
                List.of(
                    "The user liked {because_title|because_item}, which adds {contribution} to the"
                        + " score.",
                    "{source=popular}It is among the most popular items. Nothing that the user"
                        + " liked speaks for it."))),
        new Route<>(
            "similar",
            "itemcf similar",
            SimilarQuestion::new,
            new Route.Page(
                "Find similar items",
                List.of("item", "n"),
                "",
                "{title|item}",
                List.of(),
                List.of(),
                List.of(
                    "Users who liked it: {users}. Of those, {shared_users} also liked the item that"
                        + " you gave."))));
  }
}
