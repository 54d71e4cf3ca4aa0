package org.triptych.itemcf;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.triptych.formats.InputException;

/**
 * Every rating with its time, repeats of a pair included, so that a split by time takes nothing
 * from the future.
 */
public final class Timeline {
  /** As seconds, this would be the year 5138. */
  private static final long MILLISECONDS_FROM = 100_000_000_000L;

  private final Ids users;
  private final Ids items;
  private final List<Events> events;

  /** One user's ratings, in any order. */
  record Events(int[] items, float[] values, long[] times) {
    History history(IntPredicate position) {
      int[] kept = IntStream.range(0, items.length).filter(position).toArray();
      float[] some = new float[kept.length];
      IntStream.range(0, kept.length).forEach(at -> some[at] = values[kept[at]]);
      return History.of(
          Arrays.stream(kept).map(at -> items[at]).toArray(),
          some,
          Arrays.stream(kept).mapToLong(at -> times[at]).toArray());
    }
  }

  Timeline(Ids users, Ids items, List<Events> events) {
    this.users = users;
    this.items = items;
    this.events = events;
    InputException.require(
        times().noneMatch(time -> time == 0),
        "a split by time needs a time for every rating, in seconds or as a date such as"
            + " 2024-03-01");
  }

  private LongStream times() {
    return events.stream().flatMapToLong(user -> Arrays.stream(user.times));
  }

  /**
   * Holds out about this share, the latest of all users together. Ratings of one moment stay
   * together.
   */
  public Split latest(double share) {
    InputException.require(share > 0 && share < 1, "the test share must be above 0 and below 1");
    long[] times = times().sorted().toArray();
    return at(times[(int) (times.length * (1 - share))]);
  }

  /** Trains on what came before a time, written as in a ratings file. */
  public Split before(String time) {
    long given = RatingColumns.seconds(time);
    InputException.require(
        given != 0, "\"" + time + "\" is no time; write a date such as 2024-03-01");
    return at(
        !time.matches("\\d+") && times().allMatch(each -> each >= MILLISECONDS_FROM)
            ? 1000 * given
            : given);
  }

  private Split at(long cut) {
    return split(user -> at -> user.times[at] < cut, user -> at -> user.times[at] >= cut);
  }

  /**
   * Holds out the item that each user met last, if they have several. Of those met at one moment,
   * it takes the smallest id.
   */
  public Split lastOfEachUser() {
    return split(
        user ->
            last(user)
                .<IntPredicate>map(
                    last ->
                        at -> user.items[at] != last.getKey() && user.times[at] <= last.getValue())
                .orElse(at -> true),
        user ->
            last(user)
                .<IntPredicate>map(last -> at -> user.items[at] == last.getKey())
                .orElse(at -> false));
  }

  private static Optional<Map.Entry<Integer, Long>> last(Events user) {
    Map<Integer, Long> met = new TreeMap<>();
    IntStream.range(0, user.items.length)
        .forEach(at -> met.merge(user.items[at], user.times[at], Math::min));
    return met.entrySet().stream().max(Map.Entry.comparingByValue()).filter(any -> met.size() > 1);
  }

  /** An item that the user already has is never recommended, so its repeat is no test. */
  private Split split(Function<Events, IntPredicate> train, Function<Events, IntPredicate> test) {
    List<History> known =
        events.parallelStream().map(user -> user.history(train.apply(user))).toList();
    List<History> later =
        IntStream.range(0, events.size())
            .parallel()
            .mapToObj(
                user -> {
                  History all = events.get(user).history(test.apply(events.get(user)));
                  return all.where(
                      at -> Arrays.binarySearch(known.get(user).items(), all.items()[at]) < 0);
                })
            .toList();
    return new Split(new Ratings(users, items, known), new Ratings(users, items, later));
  }
}
