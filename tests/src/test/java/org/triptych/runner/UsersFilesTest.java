package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

/** Files in the shapes that users have, through the command line. */
class UsersFilesTest {
  private static final Path FILES = TestData.root().resolve("tests/src/test/resources/files");

  @TempDir Path folder;

  private static Ran match(Path corpus, String... rest) {
    return Cli.csv(
        Stream.concat(
                Stream.of("sentences", "match", "--corpus", corpus, "--method=tuned", "--top=1"),
                Stream.of(rest))
            .toArray());
  }

  private Ran train(String ratings) {
    return Cli.csv(
        "itemcf", "train", "--ratings", FILES.resolve(ratings), "--model", folder.resolve("model"));
  }

  private static Ran evaluate(String test) {
    return Cli.csv(
        "itemcf",
        "evaluate",
        "--train",
        FILES.resolve("train.csv"),
        "--test",
        FILES.resolve(test),
        "--n=1");
  }

  private static void assertRefused(Ran result, String... words) {
    assertThat(result.err()).contains(words);
    assertThat(result.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pairs-index.csv", "pairs-row-number.csv", "pairs.jsonl"})
  void thePairIsFoundByName(String file) {
    assertThat(Cli.csv("sentences", "score", "--pairs", FILES.resolve(file)).out())
        .startsWith("sentence1,sentence2,score\n怎样修改密码,怎样修改密码,1\n");
  }

  @ParameterizedTest
  @CsvSource({
    "faq-semicolon.csv, 怎样修改密码, 打开设置;点击安全",
    "faq-multi-line.csv, 怎样修改密码, '打开设置;\n点击安全;\n保存'",
    "faq-one-column.csv, 怎样修改 QQ 密码, ''",
    "faq-q-a.csv, 怎样修改密码, 打开设置",
    "faq-ask.csv, 怎样修改密码, 打开设置",
    "faq-reply.csv, 怎样修改密码, 打开设置",
    "faq.jsonl, 怎样修改密码, 打开设置"
  })
  void anFaqIsSearchedByItsQuestions(String file, String question, String answer) {
    assertThat(match(FILES.resolve(file), question).rows().get(0))
        .containsEntry("text", question)
        .containsEntry("answer", answer)
        .containsEntry("score", "1");
  }

  @Test
  void theColumnsTakenAreSaidAndOthersCanBeNamed() {
    Ran result = match(FILES.resolve("faq-ask.csv"), "--columns=text=title", "修改密码");
    assertThat(result.column("text")).containsExactly("修改密码");
    assertThat(result.err())
        .contains(
            "text = \"title\", answer = \"answer\", no id; not used: \"department\", \"ask\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ratings-index.csv", "ratings.inter", "ratings.jsonl"})
  void ratingsAreFoundByName(String file) {
    assertThat(train(file).out()).contains(",3,2,2,paper");
    assertThat(Cli.csv("itemcf", "recommend", "--model", folder.resolve("model"), "--user=2").out())
        .endsWith("title\n2,1,20,0.707107,neighbours,\n");
  }

  @Test
  void otherShapesAreRefusedAsWhatTheyAre() {
    assertRefused(train("matrix.csv"), "matrix,", "one rating a row");
    assertRefused(train("item-lists.txt"), "differ in length", "items for each user");
    assertRefused(
        match(FILES.resolve("faq-extra-cell.csv"), "密码"), "line 2", "3 cells and the header 2");
  }

  @Test
  void idsSpelledOtherwiseAreNamed() throws IOException {
    assertThat(evaluate("test-float-ids.csv").err())
        .contains("has \"2.0\" where", "has \"2\"", "none of the 1 users");
    train("train.csv");
    Path titles =
        Files.writeString(folder.resolve("titles.csv"), "item,title\n10.0,Ash\n20.0,Birch\n");
    assertThat(
            Cli.csv(
                    "itemcf",
                    "similar",
                    "--model",
                    folder.resolve("model"),
                    "--item=10",
                    "--titles",
                    titles)
                .err())
        .contains("has \"10\" where", "has \"10.0\"", "none of the 2 items");
  }

  @Test
  void evaluateSaysWhatItsFiguresRestOn() {
    Ran cold = evaluate("test-cold-user.csv");
    assertThat(cold.rows().get(0)).containsEntry("precision", "1").containsEntry("recall", "0.5");
    assertThat(cold.err()).contains("1 of the 2 test users", "empty list");
    assertThat(evaluate("test-unrated.csv").rows().get(0))
        .containsEntry("precision", "1")
        .containsEntry("recall", "1")
        .containsEntry("rmse", "")
        .containsEntry("item_mean_rmse", "");
  }

  @Test
  void queriesComeCompressedThroughStandardInput() throws IOException, InterruptedException {
    Process process =
        Cli.start(
            folder,
            "sentences",
            "match",
            "--corpus",
            FILES.resolve("faq.csv"),
            "--top=1",
            "--format=csv",
            "--queries",
            "-");
    try (OutputStream in = new GZIPOutputStream(process.getOutputStream())) {
      Files.copy(FILES.resolve("queries.txt"), in);
    }
    assertThat(process.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("out.txt"))).endsWith("\n鼠标坏了,1,3,1,鼠标坏了,换鼠标,yes\n");
  }
}
