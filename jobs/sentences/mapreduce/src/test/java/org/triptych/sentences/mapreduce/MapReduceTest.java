package org.triptych.sentences.mapreduce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.sentences.Fixtures;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.steps.Location;

@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Hadoop needs JDK 17 or 21")
class MapReduceTest {
  @ParameterizedTest
  @CsvSource({"1, 1, 1", "2, 3, 4", "3, 10, 50"})
  void allWaysGiveTheSameRankingTiesIncluded(long seed, int maps, int top, @TempDir Path temporary)
      throws Exception {
    Location folder = new Location(temporary.toUri().toString());
    folder.resolve("hownet/WHOLE.DAT").write(Fixtures.SEMEMES);
    folder.resolve("hownet/glossary.dat").write(Fixtures.GLOSSARY);
    LexiconChoice lexicon =
        new LexiconChoice(folder.resolve("hownet"), UTF_8, HowNetSettings.PAPER);
    Random random = new Random(seed);
    List<String> sentences =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    Records.line(
                        i % 7 == 0 ? "a||\t甲" + i : "" + (40 - i), Fixtures.sentence(random)))
            .toList();
    List<String> queries =
        IntStream.range(0, 3)
            .mapToObj(i -> Records.line("" + i, Fixtures.sentence(random)))
            .toList();
    Records.write(folder.resolve("sentences"), sentences);
    Records.write(folder.resolve("queries"), queries);
    List<Scored> expected =
        new OneProcess(lexicon.load(), Kernel.Kind.DIRECT, top).run(queries, sentences);
    assertThat(expected).hasSize(3 * Math.min(top, 40));

    Location scores = folder.resolve("scores");
    new ScorePass(lexicon, Kernel.Kind.FAST, new Jobs(maps))
        .run(folder.resolve("queries"), folder.resolve("sentences"), scores);
    assertThat(new BestPass(new Jobs(maps), top).run(scores, folder.resolve("best")))
        .isEqualTo(expected);
    Scorer closest = new Scorer(Kernel.Kind.DIRECT, true);
    new ScorePass(lexicon, closest, new Jobs(maps))
        .run(folder.resolve("queries"), folder.resolve("sentences"), scores);
    assertThat(Jobs.output(scores)).hasSize(40);
    assertThat(new BestPass(new Jobs(maps), top).run(scores, folder.resolve("best")))
        .isEqualTo(new OneProcess(lexicon.load(), closest, top).run(queries, sentences));
    new WordPairJob(lexicon, new Jobs(maps))
        .run(queries, sentences, folder.resolve("pairs"), scores);
    assertThat(new BestPass(new Jobs(maps), top).run(scores, folder.resolve("best")))
        .isEqualTo(expected);
  }
}
