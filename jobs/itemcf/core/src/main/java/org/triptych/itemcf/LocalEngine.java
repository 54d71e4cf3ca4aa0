package org.triptych.itemcf;

import java.util.List;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;

/** The engine that needs nothing but this process's cores. */
public final class LocalEngine implements Engine {
  private final Split split;
  private final Workers workers;
  private final ItemTotals totals;
  private final int[] testUsers;

  public LocalEngine(Split split, Workers workers) {
    this.split = split;
    this.workers = workers;
    totals = split.train().itemTotals();
    testUsers =
        IntStream.range(0, split.test().users().size())
            .filter(user -> split.test().histories().get(user).size() > 0)
            .toArray();
  }

  @Override
  public ItemTotals itemTotals() {
    return totals;
  }

  @Override
  public Neighbours train(Training training) {
    return Neighbours.train(split.train(), totals, training, workers);
  }

  @Override
  public List<UserResult> test(Recommender recommender, int n) {
    List<Ranking> lists =
        new Engines.Local(workers)
            .lists(
                IntStream.range(0, testUsers.length).mapToObj(i -> known(i).items()).toList(),
                recommender,
                n);
    return IntStream.range(0, testUsers.length)
        .mapToObj(
            i -> UserResult.of(split.test().users().get(testUsers[i]), lists.get(i), heldOut(i)))
        .toList();
  }

  @Override
  public RatingErrors predict(Neighbours neighbours) {
    RatingErrors[] errors = new RatingErrors[testUsers.length];
    workers.forEach(
        errors.length,
        () -> {
          int[] places = new int[totals.counts().length];
          return i -> errors[i] = RatingErrors.of(known(i), heldOut(i), neighbours, totals, places);
        });
    return RatingErrors.sum(List.of(errors));
  }

  private History known(int testUser) {
    return split.train().histories().get(testUsers[testUser]);
  }

  private History heldOut(int testUser) {
    return split.test().histories().get(testUsers[testUser]);
  }
}
