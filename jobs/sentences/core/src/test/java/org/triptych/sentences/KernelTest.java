package org.triptych.sentences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.formats.Workers;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

class KernelTest {
  private static final Lexicon LEXICON = Fixtures.howNet(HowNetSettings.PAPER);

  @Test
  void aSentenceScoreIsTheMeanOfBothDirections() {
    double menAndWomen = LEXICON.similarity("男人", "女人");
    double score = SentenceScore.direct(List.of("男人", "未知"), List.of("女人"), LEXICON::similarity);
    assertThat(score).isCloseTo((menAndWomen / 2 + menAndWomen) / 2, within(1e-9));
    assertThat(SentenceScore.direct(List.of(), List.of("女人"), LEXICON::similarity)).isZero();
  }

  @Property(seed = "1", tries = 300)
  void fastEqualsDirectTiesIncluded(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int threads) {
    Random random = new Random(seed);
    Keywords.Builder builder = new Keywords.Builder();
    IntStream.range(0, 60).forEach(i -> builder.add(Fixtures.sentence(random)));
    Kernel direct = Kernel.Kind.DIRECT.over(builder.build(), LEXICON, Workers.ONE);
    Kernel fast = Kernel.Kind.FAST.over(builder.build(), LEXICON, new Workers(threads));
    List<String> query = Fixtures.sentence(random);
    int n = 1 + random.nextInt(8);
    assertThat(fast.scores(query)).isEqualTo(direct.scores(query));
    assertThat(fast.top(query, n)).usingRecursiveComparison().isEqualTo(direct.top(query, n));
  }

  @Property(seed = "1", tries = 200)
  void everyMethodsKernelEqualsItsPairScoreAtAnyQueryLength(
      @ForAll long seed, @ForAll boolean tuned) {
    Random random = new Random(seed);
    Keywords.Builder builder = new Keywords.Builder();
    IntStream.range(0, random.nextInt(10) == 0 ? 2500 : 80)
        .forEach(i -> builder.add(Fixtures.sentence(random)));
    Keywords corpus = builder.build();
    Scoring scoring =
        (tuned ? new TunedScoring(LEXICON, Tuning.CHOSEN) : new PaperScoring(LEXICON))
            .within(corpus);
    List<String> query =
        IntStream.rangeClosed(0, corpus.size() > 80 ? 2 : random.nextInt(1 + random.nextInt(90)))
            .boxed()
            .flatMap(i -> Fixtures.sentence(random).stream())
            .toList();
    Kernel plain =
        words ->
            IntStream.range(0, corpus.size())
                .mapToDouble(sentence -> scoring.score(words, corpus.sentence(sentence)))
                .toArray();
    double[] expected = plain.scores(query);
    Kernel fast = scoring.kernel(corpus, new Workers(1 + random.nextInt(3)));
    assertThat(fast.scores(query)).isEqualTo(expected);
    assertThat(fast.top(query, 5))
        .usingRecursiveComparison()
        .isEqualTo(((Kernel) any -> expected).top(query, 5));
  }

  @Property(seed = "1", tries = 6)
  void aQueryInPiecesScoresTheSame(@ForAll long seed, @ForAll boolean tuned) {
    Random random = new Random(seed);
    Keywords.Builder builder = new Keywords.Builder();
    IntStream.range(0, 30).forEach(i -> builder.add(Fixtures.sentence(random)));
    Keywords corpus = builder.build();
    Scoring scoring =
        (tuned ? new TunedScoring(LEXICON, Tuning.CHOSEN) : new PaperScoring(LEXICON))
            .within(corpus);
    // Unknown words keep the pieces apart, so that each has best matches of its own.
    List<String> query =
        IntStream.range(0, 2500)
            .boxed()
            .flatMap(i -> (i % 600 == 0 ? Fixtures.sentence(random) : List.of("w" + i)).stream())
            .toList();
    assertThat(new Vocabulary(corpus.vocabulary(), LEXICON).pieces(query)).hasSize(3);
    double[] expected =
        IntStream.range(0, corpus.size())
            .mapToDouble(sentence -> scoring.score(query, corpus.sentence(sentence)))
            .toArray();
    Kernel fast = scoring.kernel(corpus, new Workers(2));
    assertThat(fast.scores(query)).isEqualTo(expected);
    assertThat(fast.top(query, 5))
        .usingRecursiveComparison()
        .isEqualTo(((Kernel) any -> expected).top(query, 5));
  }

  @Test
  void thePrunedSearchEqualsTheDirectOneOnRealText() {
    Lexicon howNet = Fixtures.realHowNet(HowNetSettings.PAPER);
    List<Sentence> corpus =
        CorpusReader.read(
            Source.of(TestData.bundled("libreoffice-help-zh/sentences.txt.xz")), 2010);
    SentenceIndex index =
        SentenceIndex.build(corpus.subList(10, corpus.size()), Segmenter.CHINESE, howNet);
    Kernel direct = Kernel.Kind.DIRECT.over(index.keywords(), howNet, Workers.allCores());
    Kernel fast = Kernel.Kind.FAST.over(index.keywords(), howNet, Workers.allCores());
    for (Sentence query : corpus.subList(0, 10)) {
      List<String> words = Segmenter.CHINESE.keywords(query.text());
      assertThat(fast.top(words, 10)).usingRecursiveComparison().isEqualTo(direct.top(words, 10));
    }
  }

  @Test
  void tunedAttendsToNegationNumbersAndQuestionWords() {
    Scoring tuned = new TunedScoring(LEXICON, Tuning.CHOSEN);
    ToDoubleBiFunction<String, String> score =
        (a, b) -> tuned.score(Segmenter.CHINESE.words(a).all(), Segmenter.CHINESE.words(b).all());
    assertThat(score.applyAsDouble("我喜欢两只狗", "我喜欢两只狗！")).isOne();
    assertThat(score.applyAsDouble("我喜欢狗", "我不喜欢狗"))
        .isLessThan(score.applyAsDouble("我喜欢狗", "我也喜欢狗"));
    assertThat(score.applyAsDouble("两只狗", "3只狗")).isLessThan(score.applyAsDouble("两只狗", "2只狗"));
    assertThat(score.applyAsDouble("如何付款", "哪里付款")).isLessThan(score.applyAsDouble("如何付款", "怎么付款"));
    assertThat(score.applyAsDouble("……", "狗")).isZero();
  }

  @Test
  void matchesTheIndependentRankings() {
    List<Sentence> corpus =
        CorpusReader.read(TestData.expected("keyword-sentences.txt"), Integer.MAX_VALUE);
    Keywords keywords = Keywords.of(corpus.stream().map(Sentence::text).toList(), Segmenter.SPACES);
    Lexicon howNet = Fixtures.realHowNet(HowNetSettings.PAPER);
    for (Kernel.Kind kind : Kernel.Kind.values()) {
      Kernel kernel = kind.over(keywords, howNet, Workers.allCores());
      assertThat(TestData.expectedRows("keyword-matches.tsv"))
          .hasSize(18)
          .allSatisfy(
              row -> {
                Ranking best = kernel.top(Segmenter.SPACES.keywords(row.cell(0)), 3);
                int place = (int) Double.parseDouble(row.cell(1)) - 1;
                assertThat(corpus.get(best.indexes()[place]).id()).isEqualTo(row.cell(2));
                assertThat(best.scores()[place])
                    .isCloseTo(Double.parseDouble(row.cell(3)), within(0.0001));
              });
    }
  }

  @Test
  void withoutHowNetWordsScoreByWuPalmer() {
    Lexicon open = new OpenWordnet(Source.of(TestData.bundled("cow/wn-data-cmn.tab.xz")));
    assertThat(open.similarity("狗", "狼")).isGreaterThan(open.similarity("狗", "汽车")).isLessThan(1);
    assertThat(open.senses("有能力")).as("listed as 有能力+的").isNotEmpty();
    assertThat(open.similarity("狗", "狗狗狗")).isZero();
  }
}
