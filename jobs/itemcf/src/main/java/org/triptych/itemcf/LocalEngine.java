package org.triptych.itemcf;

import java.util.List;
import java.util.function.Function;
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
    return Neighbours.train(split.train(), training, workers);
  }

  @Override
  public List<UserResult> test(Interest interest, int n) {
    UserResult[] results = new UserResult[testUsers.length];
    workers.forEach(
        results.length,
        () -> {
          Function<int[], Ranking> lister = interest.lister(n);
          return i -> results[i] = UserResult.of(lister.apply(known(i).items()), heldOut(i));
        });
    return List.of(results);
  }

  @Override
  public RatingErrors predict(Neighbours neighbours) {
    RatingErrors[] errors = new RatingErrors[testUsers.length];
    workers.forEach(
        errors.length,
        () -> i -> errors[i] = RatingErrors.of(known(i), heldOut(i), neighbours, totals));
    return RatingErrors.sum(List.of(errors));
  }

  private History known(int testUser) {
    return split.train().histories().get(testUsers[testUser]);
  }

  private History heldOut(int testUser) {
    return split.test().histories().get(testUsers[testUser]);
  }
}
