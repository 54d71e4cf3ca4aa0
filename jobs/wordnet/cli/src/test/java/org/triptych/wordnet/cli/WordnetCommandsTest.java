package org.triptych.wordnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

class WordnetCommandsTest {
  @TempDir static Path folder;

  private static Ran wordnet(Object... arguments) {
    return WordnetCli.csv(folder.resolve("store"), arguments);
  }

  @BeforeAll
  static void buildAndIndex() throws IOException {
    assertThat(wordnet("search", "寺").err()).contains("holds no WordNet");
    assertThat(wordnet("build").column("synsets")).containsExactly("117659");
    assertThat(
            wordnet("index", "--content", TestData.bundled("content-sample/content.tsv"))
                .column("added"))
        .containsExactly("20");
    Path more =
        Files.writeString(
            folder.resolve("more.jsonl"),
            "{\"key\": 21, \"name\": \"東尋坊の観光案内所\", \"tags\": [1], \"text\": \"ﾊﾞｽで走った。\","
                + " \"link\": null}\n");
    assertThat(wordnet("index", "--content", more, "--id-column", "key").column("items"))
        .containsExactly("21");
  }

  @Test
  void looksUpInEitherLanguage() {
    assertThat(wordnet("hypernyms", "犬", "--lang", "eng").rows())
        .anyMatch(
            row ->
                row.get("words").equals("canid, canine")
                    && row.get("distance").equals("2")
                    && row.get("gloss").contains("mammals"));
    assertThat(String.join(",", wordnet("hyponyms", "02083346-n", "--lang", "jpn").column("words")))
        .contains("狼")
        .doesNotContain("wolf");
    assertThat(wordnet("hypernyms", "美しかった", "ＤＯＧ").column("query")).contains("美しかった", "ＤＯＧ");
  }

  @Test
  void findsContentThatSharesNoWordAndSaysWhy() {
    Map<String, String> train = wordnet("search", "汽車", "--method=paper").rows().get(0);
    assertThat(train)
        .containsEntry("match", "concept")
        .containsEntry("word", "列車")
        .containsEntry("score", "1");
    assertThat(wordnet("search", "寺院").rows().get(0).get("extended_metadata")).contains("temple");
    assertThat(train.get("url")).startsWith("https://");
    assertThat(wordnet("search", "建物", "--method", "tuned").column("word")).contains("旅館");
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "tuned"})
  void inflectedAndUnknownKeywordsMatch(String method) {
    assertThat(wordnet("search", "走りました", "バス", "--method", method).column("id")).startsWith("21");
    Ran place = wordnet("search", "東尋坊", "--method", method);
    assertThat(place.column("id")).containsExactly("21");
    assertThat(place.err()).contains("matched literally: 東尋坊");
  }

  @Test
  void trendingCountsPostsNotRepeats() throws IOException {
    Path posts =
        Files.writeString(
            folder.resolve("posts.txt"), "今日は温泉に行った https://example.org/x\n温泉、最高\n猫、猫、猫、猫\n");
    assertThat(wordnet("trending", "--posts", posts, "--keywords", "1").rows().get(0))
        .containsEntry("trend", "温泉")
        .containsEntry("posts", "2")
        .containsEntry("id", "16");
  }

  @Test
  void aWrongFileLeavesTheStoreAsItWas() throws IOException {
    Ran refused =
        wordnet(
            "load",
            "--database",
            Files.writeString(folder.resolve("notes.db"), "some text that is not SQLite"));
    assertThat(refused.err()).contains("notes.db is not a WordNet database");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(wordnet("search", "寺院").rows()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s/wordnet-store", "sqlite:%s/wordnet-store.db"})
  void aStoreOfFormat1StillOpens(String store) {
    String stored = store.formatted(TestData.root().resolve("tests/src/test/resources/format-1"));
    assertThat(
            PaperCli.csv(
                    "wordnet",
                    "search",
                    "電車",
                    "--method=paper",
                    "--threshold",
                    "0.5",
                    "--store",
                    stored)
                .column("word"))
        .containsExactly("バス");
  }
}
