package org.triptych.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

/** In a large corpus, tuned scores only the sentences that its index of words finds. */
class CandidatesTest {
  private static final int QUERIES = 40;
  private static List<List<String>> queries;
  private static Kernel kernel;

  /** Real sentences, and each again with the end of another. */
  @BeforeAll
  static void index() {
    List<List<String>> sentences =
        CorpusReader.read(
                Source.of(TestData.bundled("libreoffice-help-zh/sentences.txt.xz")),
                Integer.MAX_VALUE)
            .parallelStream()
            .map(sentence -> Segmenter.CHINESE.words(sentence.text()).all())
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(sentences, new Random(1));
    queries = sentences.subList(0, QUERIES);
    Keywords.Builder builder = new Keywords.Builder();
    for (int i = QUERIES + 1; i < sentences.size(); i++) {
      builder.add(sentences.get(i));
      builder.add(
          Stream.concat(sentences.get(i).stream().limit(6), sentences.get(i - 1).stream().skip(6))
              .toList());
    }
    Keywords corpus = builder.build();
    kernel =
        new TunedScoring(Fixtures.howNet(HowNetSettings.PAPER), Tuning.CHOSEN)
            .within(corpus)
            .kernel(corpus, Workers.allCores());
  }

  @Test
  void theyHoldNearlyAllOfTheBestTenWithTheirExactScores() {
    int found = 0;
    for (List<String> query : queries) {
      double[] exact = kernel.scores(query);
      double tenth = TopK.of(exact, 10).scores()[9];
      Ranking best = kernel.top(query, 10);
      assertThat(best.scores())
          .containsExactly(
              Arrays.stream(best.indexes()).mapToDouble(sentence -> exact[sentence]).toArray());
      found += (int) Arrays.stream(best.scores()).filter(score -> score >= tenth).count();
    }
    assertThat(found).isGreaterThanOrEqualTo(QUERIES * 10 * 99 / 100);
  }

  @Test
  void hybridGetsTheCandidatesAndTheSentencesThatItNames() {
    double[] exact = kernel.scores(queries.get(0));
    int worst =
        IntStream.range(0, exact.length)
            .boxed()
            .min(Comparator.comparingDouble(sentence -> exact[sentence]))
            .orElseThrow();
    Ranking likely = kernel.likely(queries.get(0), 10, new int[] {worst});
    assertThat(likely.indexes())
        .hasSizeLessThan(exact.length / 2)
        .contains(worst, TopK.of(exact, 1).indexes()[0])
        .doesNotHaveDuplicates();
    assertThat(likely.scores())
        .containsExactly(
            Arrays.stream(likely.indexes()).mapToDouble(sentence -> exact[sentence]).toArray());
  }

  @Test
  void aQueryThatFindsNoCandidateStillGetsAList() {
    assertThat(kernel.top(List.of("齉"), 3).indexes()).containsExactly(0, 1, 2);
  }
}
