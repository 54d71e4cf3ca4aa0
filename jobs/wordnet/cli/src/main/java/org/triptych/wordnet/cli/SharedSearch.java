package org.triptych.wordnet.cli;

import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.store.Store;

/** A store that threads search. It is closed once nobody has it any more. */
final class SharedSearch {
  private static final java.lang.ref.Cleaner CLOSER = java.lang.ref.Cleaner.create();

  private final Search search;
  private final Semaphore turns;

  /** {@code readers} is how many threads the store allows at once. */
  SharedSearch(Store store, int readers) {
    CLOSER.register(this, store::close);
    search = RankingOptions.open(store);
    turns = new Semaphore(readers, true);
  }

  long itemCount() {
    return search.itemCount();
  }

  <T> T use(Function<Search, T> question) {
    turns.acquireUninterruptibly();
    try {
      return question.apply(search.afresh());
    } finally {
      turns.release();
      java.lang.ref.Reference.reachabilityFence(this);
    }
  }
}
