package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

class DirectCommandsTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void wordsUnderBothRules() throws IOException {
    Path hownet = TestData.outside("hownet-2000");
    Path pairs = file("pairs.csv", "训示,编者按,ignored\n");
    assertThat(
            Cli.csv("sentences", "words", "--hownet", hownet, "--pairs", pairs, "--no-header")
                .out())
        .isEqualTo("word1,word2,score\n训示,编者按,1\n");
    assertThat(
            Cli.csv(
                    "sentences",
                    "words",
                    "--hownet",
                    hownet,
                    "--pairs",
                    pairs,
                    "--no-header",
                    "--rules",
                    "text")
                .column("score"))
        .containsExactly("0.896");
  }

  @Test
  void scoreAndMatchAgree() throws IOException {
    Ran match =
        Cli.csv(
            "sentences", "match", "--corpus", file("faq.txt", "a||今天天气很好\nb||如何保存文档\n"), "怎样存储文件");
    assertThat(match.column("id")).containsExactly("b", "a");
    assertThat(
            Cli.csv("sentences", "score", "--pairs", file("pairs.tsv", "x\ty\n怎样存储文件\t如何保存文档\n"))
                .column("score"))
        .containsExactly(match.column("score").get(0));
  }

  @Test
  void similarityAsJsonNamesUnknownWords() throws IOException {
    Ran result =
        Cli.run(
            "wordnet",
            "similarity",
            "--pairs",
            file("pairs.csv", "a,b\n学資,学費\nぬぬぬ,犬\n"),
            "--format",
            "json");
    assertThat(result.out().replaceAll("\\s", ""))
        .isEqualTo(
            "[{\"word1\":\"学資\",\"word2\":\"学費\",\"score\":1},{\"word1\":\"ぬぬぬ\",\"word2\":\"犬\",\"score\":0}]");
    assertThat(result.err()).contains("not in WordNet: ぬぬぬ");
  }

  @Test
  void wrongUsageOrInputIsStatus2WithNoStackTrace() throws IOException {
    Map<String, Ran> results =
        Map.of(
            "absent.csv does not exist",
                Cli.run("wordnet", "similarity", "--pairs", folder.resolve("absent.csv")),
            "line 2",
                Cli.run(
                    "itemcf",
                    "evaluate",
                    "--train",
                    file("a.csv", "1,1,5\n1,2,x\n"),
                    "--test",
                    file("b.csv", "1,3,5\n")),
            "did you mean \"itemcf\"", Cli.run("reproduce", "itemfc"),
            "did you mean \"repeats\"", Cli.run("reproduce", "--set", "repeat=2"),
            "k must be at least 1", Cli.run("reproduce", "itemcf", "--set", "k=0"),
            "subcommand", Cli.run("sentences"));
    results.forEach(
        (message, result) -> {
          assertThat(result.err()).contains(message).doesNotContain("\tat ");
          assertThat(result.status()).isEqualTo(2);
        });
  }

  @Test
  void anOutFolderOfTheUsersIsLeftAlone() throws IOException {
    Path own = file("claims.csv", "mine");
    assertThat(Cli.run("reproduce", "itemcf", "--out", folder).err()).contains("is not from a run");
    assertThat(own).hasContent("mine");
  }
}
