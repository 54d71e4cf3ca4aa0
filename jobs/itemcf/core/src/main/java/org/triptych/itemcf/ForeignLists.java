package org.triptych.itemcf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Columns;
import org.triptych.formats.DecimalMark;
import org.triptych.formats.Field;
import org.triptych.formats.IdOrder;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;

/** Lists that another recommender made, to be judged like ours. */
public final class ForeignLists {
  private static final List<Field> FIELDS =
      List.of(
          Field.required("user", RatingColumns.USER), Field.required("item", RatingColumns.ITEM),
          Field.optional("rank", "rank position pos 排名 順位"),
              Field.optional("score", "score prediction 得分 スコア"));

  private final String file;
  private final Map<String, List<Entry>> byUser = new HashMap<>();

  private record Entry(String item, double order) {}

  /** Reads a table of user, item and rank. Without ranks, a higher score comes first. */
  public ForeignLists(Source source) {
    file = source.name();
    try (TableReader table = new TableReader(source)) {
      Columns columns = new Columns(table, FIELDS, Columns.FirstRow.EITHER);
      List<Integer> free = columns.free();
      // Under no header a third column could as well be a score, which sorts the other way.
      if (columns.areUnnamed()
          && free.size() == 3
          && columns.all(free.get(2), cell -> cell.matches("\\d+"))) {
        IntStream.range(0, 3).forEach(field -> columns.assume(field, free.get(field)));
      }
      if (columns.isComplete() && columns.of(2) < 0 && columns.of(3) < 0) {
        throw columns.refusal("there is no rank or score to order the lists by", 2);
      }
      columns.confirm();
      DecimalMark mark = table.decimalMark(columns.of(columns.of(2) >= 0 ? 2 : 3));
      table.forEach(
          row -> {
            Entry entry =
                new Entry(
                    row.text(columns.of(1), "item"),
                    columns.of(2) >= 0
                        ? mark.number(row, columns.of(2), "rank")
                        : -mark.number(row, columns.of(3), "score"));
            byUser
                .computeIfAbsent(row.text(columns.of(0), "user"), user -> new ArrayList<>())
                .add(entry);
          });
    }
    InputException.require(!byUser.isEmpty(), file + " holds no lists");
    byUser
        .values()
        .forEach(
            list ->
                list.sort(
                    Comparator.comparingDouble(Entry::order)
                        .thenComparing(Entry::item, IdOrder::compare)));
  }

  /**
   * The result of each user who has a test rating, from the first {@code n} items of that user's
   * list. An item that the user had, a repeat or an unknown item keeps its place and is a miss.
   * {@code notes} gets their counts.
   */
  public List<UserResult> test(Split split, int n, Consumer<String> notes) {
    List<UserResult> results = new ArrayList<>();
    int had = 0;
    int repeats = 0;
    int unknown = 0;
    for (int user = 0; user < split.test().users().size(); user++) {
      History heldOut = split.test().histories().get(user);
      if (heldOut.size() == 0) {
        continue;
      }
      String id = split.test().users().get(user);
      List<Entry> list = byUser.getOrDefault(id, List.of());
      int[] listed = new int[Math.min(n, list.size())];
      boolean[] hit = new boolean[listed.length];
      Set<String> earlier = new HashSet<>();
      for (int place = 0; place < listed.length; place++) {
        listed[place] = split.test().items().indexOf(list.get(place).item());
        if (!earlier.add(list.get(place).item())) {
          repeats++;
        } else if (listed[place] < 0) {
          unknown++;
        } else if (Arrays.binarySearch(split.train().histories().get(user).items(), listed[place])
            >= 0) {
          had++;
        } else {
          hit[place] = Arrays.binarySearch(heldOut.items(), listed[place]) >= 0;
        }
      }
      results.add(new UserResult(id, listed, hit, heldOut.size()));
    }
    notes.accept(
        ("%s: listed items that the user already had: %d; repeats: %d; items in neither training"
             + " nor test: %d. Each keeps its place and is a miss. Test users missing from it, who"
             + " get an empty list: %d of %d. Lists shorter than %d: %d.")
            .formatted(
                file,
                had,
                repeats,
                unknown,
                results.stream().filter(user -> user.listed().length == 0).count(),
                results.size(),
                n,
                results.stream()
                    .filter(user -> user.listed().length > 0 && user.listed().length < n)
                    .count()));
    return results;
  }

  /** Warns where these lists name users or items that the split does not. */
  public void checkIds(Split split, Consumer<String> warnings) {
    Overlap.warn(
        "users",
        file,
        byUser.keySet(),
        "the ratings",
        Set.copyOf(split.test().users().asList()),
        warnings);
    Overlap.warn(
        "items",
        file,
        byUser.values().stream().flatMap(List::stream).map(Entry::item).collect(Collectors.toSet()),
        "the ratings",
        Set.copyOf(split.test().items().asList()),
        warnings);
  }
}
