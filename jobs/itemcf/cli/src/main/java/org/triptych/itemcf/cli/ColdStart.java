package org.triptych.itemcf.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.triptych.itemcf.Split;

/** Counts the test users and items that training lacks, over all splits. */
final class ColdStart {
  private int splits;
  private long users;
  private long coldUsers;
  private long items;
  private long coldItems;

  void count(Split split) {
    Set<String> testUsers = split.test().ratingUsers();
    Set<String> testItems = split.test().ratedItems();
    splits++;
    users += testUsers.size();
    items += testItems.size();
    coldUsers += missing(testUsers, split.train().ratingUsers());
    coldItems += missing(testItems, split.train().ratedItems());
  }

  int splits() {
    return splits;
  }

  private static long missing(Set<String> ids, Set<String> known) {
    return ids.stream().filter(id -> !known.contains(id)).count();
  }

  /** The counts, and what they do to the measures. */
  List<String> report() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%d of the %d test users and %d of the %d test items have no training rating%s."
            .formatted(
                coldUsers,
                users,
                coldItems,
                items,
                splits > 1 ? ", summed over " + splits + " splits" : ""));
    if (coldUsers > 0) {
      lines.add(
          "Such a user gets an empty list, except from the method popular: that lowers recall,"
              + " nDCG, MAP and hit rate, but not precision. 'recommend' would list popular"
              + " items.");
    }
    if (coldItems > 0) {
      lines.add("Such an item is never listed, so its test ratings count as misses.");
    }
    return lines;
  }
}
