package org.triptych.itemcf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;

/**
 * A model's lists as users get them. No item is listed that the user has, liked or not.
 *
 * @param filter if there is one, popular items fill a list that the neighbours leave short
 */
public record Recommendations(Model model, Optional<ItemFilter> filter) {
  /** What a user liked, and what else the user rated. Both are item numbers, rising. */
  public record Taste(int[] liked, int[] disliked) {}

  /** One list: its first part from the method, and then any items that fill it up. */
  public record Listed(Ranking personal, Ranking filling) {
    public int size() {
      return personal.size() + filling.size();
    }

    public boolean isPersonal(int place) {
      return place < personal.size();
    }

    public int item(int place) {
      return isPersonal(place)
          ? personal.indexes()[place]
          : filling.indexes()[place - personal.size()];
    }

    public double score(int place) {
      return isPersonal(place)
          ? personal.scores()[place]
          : filling.scores()[place - personal.size()];
    }
  }

  public Interest interest() {
    Interest all = model.interest();
    return filter.map(all::within).orElse(all);
  }

  /** A list for each user. One for whom the method has nothing gets popular items. */
  public List<Listed> lists(List<Taste> users, int n, Engines engines) {
    int length = Math.min(n, model.items().size());
    int spare = users.stream().mapToInt(user -> user.disliked().length).max().orElse(0);
    List<Ranking> lists =
        engines.lists(users.stream().map(Taste::liked).toList(), interest(), length + spare);
    // Counting every rating would be most of the work for one user.
    Ranking all =
        lists.stream().allMatch(list -> list.size() == length + spare)
            ? Ranking.EMPTY
            : model.popular().items();
    Popular popular = new Popular(filter.map(items -> items.apply(all)).orElse(all));
    return IntStream.range(0, users.size())
        .mapToObj(
            i -> {
              Taste user = users.get(i);
              Ranking personal =
                  lists
                      .get(i)
                      .where(item -> Arrays.binarySearch(user.disliked(), item) < 0)
                      .first(length);
              if (personal.size() == length || (personal.size() > 0 && filter.isEmpty())) {
                return new Listed(personal, Ranking.EMPTY);
              }
              int[] taken =
                  Stream.of(user.liked(), user.disliked(), personal.indexes())
                      .flatMapToInt(Arrays::stream)
                      .sorted()
                      .toArray();
              return new Listed(personal, popular.lister(length - personal.size()).apply(taken));
            })
        .toList();
  }

  /** An item's neighbours. Under a filter, items that share users with it fill a short list. */
  public Listed similar(int item, int n) {
    Ranking row = model.neighbours().of(item);
    // EASE also keeps negative weights, which come last.
    Ranking alike = row.first((int) Arrays.stream(row.scores()).filter(score -> score > 0).count());
    Ranking nearest = filter.map(items -> items.apply(alike)).orElse(alike).first(n);
    if (filter.isEmpty() || nearest.size() == n) {
      return new Listed(nearest, Ranking.EMPTY);
    }
    BitSet candidates = (BitSet) filter.get().allowed().clone();
    candidates.clear(item);
    Arrays.stream(nearest.indexes()).forEach(candidates::clear);
    return new Listed(nearest, byCosine(item).where(candidates::get).first(n - nearest.size()));
  }

  private Ranking byCosine(int item) {
    int[] users = new int[model.items().size()];
    int[] shared = new int[users.length];
    for (int[] history : model.histories()) {
      int has = Arrays.binarySearch(history, item) >= 0 ? 1 : 0;
      for (int other : history) {
        users[other]++;
        shared[other] += has;
      }
    }
    TopK all = new TopK(users.length);
    IntStream.range(0, users.length)
        .filter(other -> shared[other] > 0)
        .forEach(
            other ->
                all.offer(
                    other,
                    new Similarity.Cosine().score(shared[other], users[item], users[other])));
    return all.drain();
  }
}
