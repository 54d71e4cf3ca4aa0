package org.triptych.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.grouplens.lenskit.ItemRecommender;
import org.grouplens.lenskit.ItemScorer;
import org.grouplens.lenskit.RecommenderBuildException;
import org.grouplens.lenskit.core.LenskitConfiguration;
import org.grouplens.lenskit.core.LenskitRecommender;
import org.grouplens.lenskit.data.dao.EventCollectionDAO;
import org.grouplens.lenskit.data.dao.EventDAO;
import org.grouplens.lenskit.data.event.Event;
import org.grouplens.lenskit.knn.NeighborhoodSize;
import org.grouplens.lenskit.knn.item.ItemItemScorer;
import org.grouplens.lenskit.knn.item.ModelSize;
import org.grouplens.lenskit.knn.item.NeighborhoodScorer;
import org.grouplens.lenskit.knn.item.SimilaritySumNeighborhoodScorer;
import org.triptych.itemcf.Ratings;

/** LensKit's item-item recommender, set up for the same method. */
final class LensKitPeer {
  private final EventDAO events;
  private final int users;

  LensKitPeer(Ratings train) {
    users = train.users().size();
    List<Event> ones = new ArrayList<>();
    for (int user = 0; user < users; user++) {
      for (int item : train.histories().get(user).items()) {
        ones.add(org.grouplens.lenskit.data.event.Ratings.make(user, item, 1));
      }
    }
    events = EventCollectionDAO.create(ones);
  }

  /** It trains on one thread, having no other way; the lists use all cores. */
  List<List<Integer>> lists() throws RecommenderBuildException {
    LenskitConfiguration settings = new LenskitConfiguration();
    settings.bind(EventDAO.class).to(events);
    settings.bind(ItemScorer.class).to(ItemItemScorer.class);
    settings.bind(NeighborhoodScorer.class).to(SimilaritySumNeighborhoodScorer.class);
    settings.bind(ModelSize.class, Integer.class).to(ItemcfBenchmark.K);
    settings.bind(NeighborhoodSize.class, Integer.class).to(ItemcfBenchmark.K);
    ItemRecommender recommender =
        requireNonNull(LenskitRecommender.build(settings).getItemRecommender());
    return IntStream.range(0, users)
        .parallel()
        .mapToObj(
            user ->
                recommender.recommend(user, ItemcfBenchmark.N).stream()
                    .map(item -> (int) item.getId())
                    .toList())
        .toList();
  }
}
