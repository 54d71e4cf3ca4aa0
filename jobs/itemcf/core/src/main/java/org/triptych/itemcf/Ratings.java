package org.triptych.itemcf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Checksums;
import org.triptych.formats.Source;

/** Every user's history, by user number. */
public record Ratings(Ids users, Ids items, List<History> histories) {
  /** Reads a ratings file whose columns are in the usual order or have the usual names. */
  public static Ratings read(Source source) {
    return new RatingsLoader(List.of(), warning -> {}).load(source);
  }

  public long count() {
    return histories.stream().mapToLong(History::size).sum();
  }

  /** The ratings of this value or more, under the same numbers. */
  public Ratings atLeast(float least) {
    return new Ratings(
        users,
        items,
        histories.stream().map(user -> user.where(at -> user.values()[at] >= least)).toList());
  }

  /** Without the ratings of 0 or less, unless all are 0, as some logs write a plain visit. */
  public Ratings liked() {
    Predicate<DoublePredicate> any =
        test ->
            histories.stream()
                .anyMatch(
                    user ->
                        IntStream.range(0, user.size())
                            .anyMatch(at -> test.test(user.values()[at])));
    return any.test(value -> value <= 0) && any.test(value -> value != 0)
        ? atLeast(Float.MIN_VALUE)
        : this;
  }

  /** By user, the items that these ratings have and a part of them lacks. */
  public List<int[]> itemsOutside(Ratings part) {
    return part.count() == count()
        ? Collections.nCopies(users.size(), new int[0])
        : IntStream.range(0, users.size())
            .mapToObj(
                user ->
                    Arrays.stream(histories.get(user).items())
                        .filter(
                            item -> Arrays.binarySearch(part.histories.get(user).items(), item) < 0)
                        .toArray())
            .toList();
  }

  /** The paper's inverted list: the items of each user. */
  public int[][] itemsByUser() {
    return histories.stream().map(History::items).toArray(int[][]::new);
  }

  /** Whether any rating is other than 1, the value that a file without ratings gives them all. */
  public boolean isGraded() {
    return histories.stream()
        .anyMatch(user -> IntStream.range(0, user.size()).anyMatch(at -> user.values()[at] != 1));
  }

  /** The users who have a rating here; one side of a split numbers the other's too. */
  public Set<String> ratingUsers() {
    return IntStream.range(0, users.size())
        .filter(user -> histories.get(user).size() > 0)
        .mapToObj(users::get)
        .collect(Collectors.toSet());
  }

  /** The items that have a rating here. */
  public Set<String> ratedItems() {
    int[] counts = itemTotals().counts();
    return IntStream.range(0, items.size())
        .filter(item -> counts[item] > 0)
        .mapToObj(items::get)
        .collect(Collectors.toSet());
  }

  public ItemTotals itemTotals() {
    ItemTotals totals = new ItemTotals(items.size());
    histories.forEach(totals::add);
    return totals;
  }

  /** The SHA-256 of the lines {@code user TAB item TAB rating} in id order: the file's content. */
  public String contentChecksum() {
    MessageDigest digest = Checksums.digest("SHA-256");
    for (int user = 0; user < users.size(); user++) {
      digest.update(lines(user).getBytes(UTF_8));
    }
    return Checksums.hex(digest);
  }

  /** One user's ratings as lines {@code user TAB item TAB rating}. */
  public String lines(int user) {
    History history = histories.get(user);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < history.size(); i++) {

      lines.append(users.get(user)).append('\t').append(items.get(history.items()[i])).append('\t');
      lines.append(text(history.values()[i])).append('\n');
    }
    return lines.toString();
  }

  static String text(float value) {
    return value == (int) value ? Integer.toString((int) value) : Float.toString(value);
  }
}
