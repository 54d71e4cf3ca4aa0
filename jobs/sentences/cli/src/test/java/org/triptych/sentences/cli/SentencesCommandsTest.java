package org.triptych.sentences.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;
import org.triptych.sentences.Fixtures;
import org.triptych.sentences.hownet.HowNet;

class SentencesCommandsTest {
  private static final Path FAQ = TestData.bundled("debian-faq-zh/faq.tsv");

  @TempDir Path folder;
  private Path hownet;

  @BeforeEach
  void writeASmallHowNet() throws IOException {
    hownet = Files.createDirectory(folder.resolve("hownet"));
    Files.writeString(hownet.resolve("WHOLE.DAT"), Fixtures.SEMEMES, HowNet.PUBLISHED_ENCODING);
    Files.writeString(hownet.resolve("glossary.dat"), Fixtures.GLOSSARY, HowNet.PUBLISHED_ENCODING);
  }

  private Ran sentences(Object... arguments) {
    return PaperCli.csv(
        Stream.of(
                List.<Object>of("sentences"),
                List.of(arguments),
                List.<Object>of("--hownet", hownet))
            .flatMap(List::stream)
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "tuned"})
  void anIndexAnswersAsItsCorpusDoes(String method) throws IOException {
    Path index = folder.resolve("faq.index");
    assertThat(sentences("index", "--corpus", FAQ, "--index", index).column("sentences"))
        .containsExactly("138");
    Path queries =
        Files.writeString(folder.resolve("queries.txt"), "什麼是 Ｄｅｂｉａｎ GNU/Linux？\n\n……\n");
    Ran result = sentences("match", "--index", index, "--queries", queries, "--method", method);
    assertThat(result.rows())
        .hasSize(20)
        .isEqualTo(
            sentences("match", "--corpus", FAQ, "--queries", queries, "--method", method).rows());
    assertThat(result.rows().get(0))
        .containsEntry("id", "1.2")
        .containsEntry("score", "1")
        .hasEntrySatisfying("answer", answer -> assertThat(answer).contains("发行版"));
    assertThat(result.rows().get(10)).containsEntry("score", "0");
    assertThat(result.err()).contains("has no keywords", "not in HowNet: ");
  }

  @Test
  void anIndexRefusesAnotherLexiconButNotAnotherEncodingOfItsOwn() throws IOException {
    Path index = TestData.root().resolve("tests/src/test/resources/format-1/sentences.index");
    Files.writeString(hownet.resolve("WHOLE.DAT"), Fixtures.SEMEMES);
    Files.writeString(hownet.resolve("glossary.dat"), Fixtures.GLOSSARY);
    assertThat(
            sentences("match", "--index", index, "--encoding", "UTF-8", "--top", "1", "女人吃")
                .column("answer"))
        .containsExactly("是的");
    Files.writeString(hownet.resolve("glossary.dat"), Fixtures.GLOSSARY + "猫\tN\tbeast|走兽\n");
    Ran refused = sentences("match", "--index", index, "--encoding", "UTF-8", "女人吃");
    assertThat(refused.err()).contains("was built with the lexicon HowNet (");
    assertThat(refused.status()).isEqualTo(2);
  }

  @Test
  void explainsWithSememesAndTakesTheUsersWords() throws IOException {
    Path dictionary = Files.writeString(folder.resolve("words.txt"), "大老爷们儿 男人\n");
    Path pairs = Files.writeString(folder.resolve("pairs.csv"), "a,b\n这个大老爷们儿,女人\n");
    assertThat(
            sentences(
                    "score",
                    "--pairs",
                    pairs,
                    "--dictionary",
                    dictionary,
                    "--explain",
                    "--method=paper")
                .rows()
                .get(0))
        .containsEntry("word", "大老爷们儿")
        .containsEntry("matched", "女人")
        .containsEntry("word_score", "0.722222")
        .containsEntry("shared", "human|人");
  }

  @Test
  void evaluatesEveryMethodWithAnInterval() throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.tsv"), "男人在吃饭\t男人在吃饭\t5\n男人在吃饭\t女人在吃饭\t3\n男人在吃饭\t杯子\t0\n");
    List<Map<String, String>> rows =
        sentences("evaluate", "--pairs", pairs, "--questions", FAQ).rows();
    assertThat(rows.subList(0, 5))
        .extracting(row -> row.get("method") + " " + row.get("value"))
        .containsExactly("paper 1", "tuned 1", "character_tfidf 1", "bm25 1", "bm25_bigrams 1");
    assertThat(rows.subList(5, rows.size()))
        .hasSize(10)
        .allSatisfy(
            row ->
                assertThat(Double.parseDouble(row.get("value")))
                    .isStrictlyBetween(
                        Double.parseDouble(row.get("low")), Double.parseDouble(row.get("high"))));
  }
}
