package org.triptych.itemcf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;

/**
 * Recommends items by the paper's method. It is immutable, and threads may share it.
 *
 * <pre>{@code
 * ItemCf films = ItemCf.train(Path.of("ratings.csv"));
 * films.recommend("1", 10).forEach(System.out::println);
 * }</pre>
 */
public final class ItemCf {
  private static final int USUAL_K = 20;

  private final Model model;
  private final Interest interest;

  /** An item's id with its score, which is above 0. Higher is better. */
  public record Item(String id, double score) {}

  private ItemCf(Model model) {
    this.model = model;
    interest = model.interest();
  }

  /**
   * Trains on a table of users and items, with 20 neighbours for each item. A rating of 0 or less
   * is no liking.
   */
  public static ItemCf train(Path ratings) {
    return train(ratings, USUAL_K);
  }

  /**
   * Trains with {@code k} neighbours for each item.
   *
   * @throws InputException if the file cannot be read; the message names the line
   */
  public static ItemCf train(Path ratings, int k) {
    Ratings all = Ratings.read(Source.of(ratings));
    Ratings liked = all.liked();
    return new ItemCf(
        new Model(
            "paper k=" + k,
            all.users(),
            all.items(),
            List.of(liked.itemsByUser()),
            all.itemsOutside(liked),
            Neighbours.train(liked, Training.paper(k), Workers.allCores()),
            NeighboursOf.HISTORY));
  }

  /** Opens a model that {@link #save} or {@code triptych itemcf train} wrote. */
  public static ItemCf open(Path model) {
    return new ItemCf(Model.read(model));
  }

  /** Writes the model, atomically. */
  public void save(Path file) throws IOException {
    model.write(file);
  }

  /**
   * At most {@code n} items that a user does not have yet, best first; none for an unknown user.
   */
  public List<Item> recommend(String user, int n) {
    int number = model.users().indexOf(user);
    return number < 0
        ? list(new int[0], new int[0], n)
        : list(model.histories().get(number), model.disliked().get(number), n);
  }

  /** The same for someone who likes these items. Unknown ones are passed over. */
  public List<Item> recommendFor(Collection<String> liked, int n) {
    return list(
        liked.stream()
            .mapToInt(model.items()::indexOf)
            .filter(item -> item >= 0)
            .distinct()
            .sorted()
            .toArray(),
        new int[0],
        n);
  }

  private List<Item> list(int[] history, int[] disliked, int n) {
    InputException.require(n >= 1, "the list length must be at least 1");
    Ranking best =
        interest
            .lister(Math.min(n, model.items().size()) + disliked.length)
            .apply(history)
            .where(item -> Arrays.binarySearch(disliked, item) < 0)
            .first(n);
    return IntStream.range(0, best.size())
        .mapToObj(i -> new Item(model.items().get(best.indexes()[i]), best.scores()[i]))
        .toList();
  }
}
