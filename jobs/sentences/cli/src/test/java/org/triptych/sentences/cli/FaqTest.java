package org.triptych.sentences.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

/** The neural method, and what a list of questions and answers needs. */
class FaqTest {
  private static final String FAQ =
      "id,question,answer\n"
          + "1,怎样修改密码,打开设置\n"
          + "1,密码在哪里改,打开设置\n"
          + "2,忘记密码怎么办,打开设置\n"
          + "3,如何申请退款,联系客服\n"
          + "4,鼠标坏了,换一个\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Ran match(Path corpus, Object... rest) {
    return PaperCli.csv(
        Stream.concat(Stream.of("sentences", "match", "--corpus", corpus), Stream.of(rest))
            .toArray());
  }

  @Test
  void anAnswerIsListedOnceAndNoGoodAnswerIsAResult() throws IOException {
    Path faq = file("faq.csv", FAQ);
    assertThat(match(faq, "--method=tuned", "--top=2", "修改密码").column("answer"))
        .startsWith("打开设置")
        .doesNotHaveDuplicates()
        .hasSize(2);
    assertThat(match(faq, "--method=tuned", "--top=3", "--all-phrasings", "修改密码").column("answer"))
        .containsOnly("打开设置");
    Ran none = match(faq, "--method=neural", "--min-score=0.7", "明天会下雨吗");
    assertThat(none.rows()).isEmpty();
    assertThat(none.err()).contains("No good answer");
  }

  @Test
  void storedVectorsGiveWhatFreshOnesAndPairsGive() throws IOException {
    Path faq = file("faq.csv", FAQ);
    Path index = folder.resolve("faq.index");
    Ran fresh = match(faq, "--method=neural", "我想把钱要回来");
    assertThat(fresh.column("id")).startsWith("3");
    PaperCli.run("sentences", "index", "--corpus", faq, "--index", index, "--method=neural");
    Ran stored = match(index, "--method=neural", "我想把钱要回来");
    assertThat(stored.out()).isEqualTo(fresh.out());
    assertThat(stored.err()).doesNotContain("Encoded");
    assertThat(
            PaperCli.csv(
                    "sentences",
                    "score",
                    "--method=neural",
                    "--pairs",
                    file("p.csv", "sentence1,sentence2\n我想把钱要回来,如何申请退款\n好,好\n"))
                .column("score"))
        .containsExactly(match(file("one.txt", "如何申请退款\n"), "我想把钱要回来").column("score").get(0), "1");
    Ran old =
        match(
            TestData.root().resolve("tests/src/test/resources/format-1/sentences.index"),
            "--method=neural",
            "文件");
    assertThat(old.rows()).isNotEmpty();
    assertThat(old.err()).contains("has no vectors");
  }

  @Test
  void theSuggestedScoreDividesTheUsersQueries() throws IOException {
    Path faq = file("faq.csv", FAQ);
    Path queries = file("asked.csv", "query,id\n密码怎么改,2\n怎么退款,3\n明天会下雨吗,\n");
    Map<String, String> neural =
        PaperCli.csv(
                "sentences", "evaluate", "--corpus", faq, "--queries", queries, "--method=neural")
            .rows()
            .stream()
            .filter(row -> row.get("method").equals("neural"))
            .collect(Collectors.toMap(row -> row.get("measure"), row -> row.get("value")));
    assertThat(neural).containsEntry("mrr", "1").containsEntry("wrong_declined", "1");
    assertThat(
            match(
                    faq,
                    "--method=neural",
                    "--top=1",
                    "--min-score",
                    neural.get("min_score"),
                    "--queries",
                    queries)
                .column("query"))
        .containsExactly("密码怎么改", "怎么退款");
    assertThat(
            PaperCli.run(
                    "sentences",
                    "evaluate",
                    "--corpus",
                    faq,
                    "--queries",
                    file("bad.csv", "query,id\n退款,9\n"))
                .err())
        .contains("line 2", "no id \"9\"");
  }

  @ParameterizedTest
  @CsvSource({
    "tuned, 怎麼打開影片, 怎么打开视频, true",
    "tuned, 滑鼠壞了, 鼠标坏了, true",
    "neural, 滑鼠壞了, 鼠标坏了, true",
    "tuned, 电影片段, 电视频段, false",
    "paper, 怎麼打開影片, 怎么打开视频, false"
  })
  void taiwansWordsMeetTheMainlands(String method, String query, String text, boolean same)
      throws IOException {
    Map<String, String> best =
        match(file("lines.txt", text + "\n"), "--method", method, query).rows().get(0);
    assertThat(best.get("score").equals("1")).isEqualTo(same);
  }

  @Test
  void theDefaultIsTheBestMethodThatTheCorpusAllows() throws IOException {
    Path faq = file("faq.csv", FAQ + "5,怎样安装5号电池,打开后盖\n6,怎样安装7号电池,打开底盖\n");
    Ran near = match(faq, "--top=2", "--explain", "怎样安装7号电池？");
    assertThat(near.err()).contains("Method: neural");
    assertThat(near.column("id")).containsExactly("6", "5");
    assertThat(near.rows().get(0)).containsEntry("good", "yes").containsEntry("model_score", "1");
    Ran far = match(faq, "明天会下雨吗");
    assertThat(far.column("good")).containsOnly("no");
    assertThat(far.err()).contains("No good answer");

    Path index = folder.resolve("index");
    PaperCli.csv("sentences", "index", "--corpus", faq, "--index", index, "--method=paper").rows();
    assertThat(match(index, "退款").err())
        .contains("Method: tuned, as the index has no vectors")
        .doesNotContain("Encoded");
    Path large =
        file(
            "large.txt",
            IntStream.rangeClosed(0, BestMethod.MOST_FOR_A_QUESTION)
                .mapToObj(i -> "第" + i + "句\n")
                .collect(Collectors.joining()));
    assertThat(match(large, "第7句").err()).contains("Method: tuned").doesNotContain("Encoded");
  }

  @Test
  void anAnswersWordsFindItsQuestion() throws IOException {
    Path faq = file("faq.csv", "id,question,answer\n1,其他问题一,发票可以在订单页面申请开具\n2,其他问题二,快递一般三天送到\n");
    assertThat(match(faq, "--top=1", "怎么开发票").column("id")).containsExactly("1");
    assertThat(match(faq, "--top=1", "包裹几天能到").column("id")).containsExactly("2");
  }
}
