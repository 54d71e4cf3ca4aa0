package org.triptych.itemcf;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** One file's ratings by user, with items numbered as they came. */
final class UnsortedRatings implements PlainRatings.Sink {
  final Map<String, Rated> byUser = new HashMap<>();
  final Map<String, Integer> items = new HashMap<>();
  long count;

  /** Each item's number plus 1, for the plain ids that are small enough. */
  private int[] smallItems = new int[0];

  private String lastUser = "";
  private long lastPlainUser = -1;
  private Rated rated = new Rated();

  /** One user's ratings so far. */
  static final class Rated {
    private int[] items = new int[8];
    private float[] values = new float[8];
    private long[] times = History.NO_TIMES;
    private int size;
    private boolean trimmed;

    void add(int item, float value, long time) {
      if (size == items.length) {
        resize(2 * size + 1);
      }
      if (time != 0 && times.length == 0) {
        times = new long[items.length];
      }
      if (time != 0) {
        times[size] = time;
      }
      items[size] = item;
      values[size++] = value;
    }

    private void resize(int length) {
      if (length != items.length) {
        items = Arrays.copyOf(items, length);
        values = Arrays.copyOf(values, length);
        times = times.length == 0 ? times : Arrays.copyOf(times, length);
      }
    }

    /** Gives the spare room back, but only once: in a log, a user's ratings are scattered. */
    void trim() {
      if (!trimmed) {
        trimmed = true;
        resize(size);
      }
    }

    Timeline.Events events(int[] renumbered) {
      return new Timeline.Events(
          Arrays.stream(items, 0, size).map(item -> renumbered[item]).toArray(),
          Arrays.copyOf(values, size),
          Arrays.copyOf(times, size));
    }

    /** Hands the arrays over, so nothing may follow. */
    History history(int[] renumbered) {
      resize(size);
      History given = new History(items, values, times);
      boolean rising = true;
      for (int i = 0; i < size; i++) {
        items[i] = renumbered[items[i]];
        rising &= i == 0 || items[i] > items[i - 1];
      }
      return rising ? given : History.of(items, values, times);
    }
  }

  void add(Rating rating) {
    // Most files keep a user's ratings together.
    if (!rating.user().equals(lastUser)) {
      lastUser = rating.user();
      rated.trim();
      rated = byUser.computeIfAbsent(lastUser, user -> new Rated());
    }
    rated.add(number(rating.item()), rating.value(), rating.time());
    count++;
  }

  @Override
  public void add(long user, long item, float value, long time) {
    if (user != lastPlainUser) {
      lastPlainUser = user;
      rated.trim();
      rated = byUser.computeIfAbsent(Long.toString(user), id -> new Rated());
    }
    int known = item < smallItems.length ? smallItems[(int) item] : 0;
    rated.add(known > 0 ? known - 1 : remember(item), value, time);
    count++;
  }

  private int remember(long item) {
    int number = number(Long.toString(item));
    if (item < 1 << 21) {
      smallItems =
          item < smallItems.length ? smallItems : Arrays.copyOf(smallItems, 2 * (int) item + 1);
      smallItems[(int) item] = number + 1;
    }
    return number;
  }

  private int number(String item) {
    Integer number = items.get(item);
    if (number == null) {
      number = items.size();
      items.put(item, number);
    }
    return number;
  }

  /** Takes another file's ratings too. */
  UnsortedRatings addAll(UnsortedRatings other) {
    int[] renumbered = new int[other.items.size()];
    other.items.forEach((item, number) -> renumbered[number] = number(item));
    other.byUser.forEach(
        (user, some) -> {
          Rated own = byUser.computeIfAbsent(user, any -> new Rated());
          IntStream.range(0, some.size)
              .forEach(
                  at ->
                      own.add(
                          renumbered[some.items[at]],
                          some.values[at],
                          some.times.length == 0 ? 0 : some.times[at]));
        });
    count += other.count;
    return this;
  }

  Timeline timeline() {
    Ids users = new Ids(byUser.keySet());
    Ids allItems = new Ids(items.keySet());
    int[] renumbered = numbersIn(allItems);
    return new Timeline(
        users,
        allItems,
        users.asList().stream()
            .map(user -> requireNonNull(byUser.get(user)).events(renumbered))
            .toList());
  }

  private int[] numbersIn(Ids allItems) {
    int[] renumbered = new int[items.size()];
    for (int item = 0; item < allItems.size(); item++) {
      Integer number = items.get(allItems.get(item));
      if (number != null) {
        renumbered[number] = item;
      }
    }
    return renumbered;
  }

  Ratings sorted(Ids users, Ids allItems) {
    int[] renumbered = numbersIn(allItems);

    return new Ratings(
        users,
        allItems,
        users.asList().parallelStream()
            .map(
                user ->
                    Objects.requireNonNullElseGet(byUser.get(user), Rated::new).history(renumbered))
            .toList());
  }
}
