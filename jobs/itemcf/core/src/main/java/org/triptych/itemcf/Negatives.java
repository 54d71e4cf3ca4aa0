package org.triptych.itemcf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.triptych.formats.Columns;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;
import org.triptych.formats.Workers;

/**
 * For each user, a sample of items that they do not have. Only these and the held-out items are
 * then ranked.
 */
public final class Negatives {
  private static final List<Field> FIELDS =
      List.of(
          Field.required("user", RatingColumns.USER),
          Field.required("item", RatingColumns.ITEM + " negative"));
  private static final Pattern USER_WITH_ITEMS = Pattern.compile("\\(([^,()]+),[^()]*\\)\\s+(.+)");
  private final String file;
  private final Map<String, Set<String>> byUser = new HashMap<>();

  /**
   * Reads a table of user and item, or lines of {@code (user,item) negative negative …} as He and
   * others published them.
   */
  public Negatives(Source source) {
    file = source.name();
    if (source.start(200).matches("(?s)\\s*\\([^,()]+,[^()]*\\)\\s.*")) {
      try (Lines lines = new Lines(source)) {
        for (String line = lines.next(); line != null; line = lines.next()) {
          Matcher parts = USER_WITH_ITEMS.matcher(line.strip());
          if (parts.matches()) {
            of(parts.group(1).strip()).addAll(List.of(parts.group(2).split("\\s+")));
          } else if (!line.isBlank()) {
            throw InputException.at(
                file,
                lines.number(),
                "expected (user,item) and then the negatives, as on the first line");
          }
        }
      }
      return;
    }
    try (TableReader table = new TableReader(source)) {
      Columns columns = new Columns(table, FIELDS, Columns.FirstRow.EITHER);
      List<Integer> free = columns.free();
      IntStream.range(0, columns.areUnnamed() && free.size() == 2 ? 2 : 0)
          .forEach(field -> columns.assume(field, free.get(field)));
      columns.confirm();
      table.forEach(
          row -> of(row.text(columns.of(0), "user")).add(row.text(columns.of(1), "item")));
    }
  }

  private Set<String> of(String user) {
    return byUser.computeIfAbsent(user, any -> new HashSet<>());
  }

  /**
   * With fewer rivals every method would look better, so each test user must have some that the
   * ratings know.
   */
  public List<UserResult> test(Split split, Recommender recommender, int n, Workers workers) {
    Ratings test = split.test();
    int[] users =
        IntStream.range(0, test.users().size())
            .filter(user -> test.histories().get(user).size() > 0)
            .toArray();
    List<int[]> negatives =
        Arrays.stream(users).mapToObj(user -> known(test.users().get(user), test.items())).toList();
    UserResult[] results = new UserResult[users.length];
    workers.forEach(
        users.length,
        () -> {
          Function<int[], Ranking> lister = recommender.lister(test.items().size());
          return at -> {
            History heldOut = test.histories().get(users[at]);
            Ranking among =
                lister
                    .apply(split.train().histories().get(users[at]).items())
                    .where(
                        item ->
                            Arrays.binarySearch(heldOut.items(), item) >= 0
                                || Arrays.binarySearch(negatives.get(at), item) >= 0);
            results[at] = UserResult.of(test.users().get(users[at]), among.first(n), heldOut);
          };
        });
    return List.of(results);
  }

  private int[] known(String user, Ids items) {
    Set<String> given = byUser.getOrDefault(user, Set.of());
    int[] known =
        given.stream().mapToInt(items::indexOf).filter(item -> item >= 0).sorted().toArray();
    InputException.require(
        2 * known.length > given.size(),
        file
            + (given.isEmpty()
                ? " has no negatives for"
                : " has mostly items that the ratings lack for")
            + " the test user \""
            + user
            + "\"");
    return known;
  }
}
