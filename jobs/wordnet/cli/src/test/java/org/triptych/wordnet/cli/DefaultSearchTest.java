package org.triptych.wordnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;

/** From posts to extended metadata, with no option given. */
class DefaultSearchTest {
  @TempDir static Path folder;

  private static Ran wordnet(Object... arguments) {
    return WordnetCli.csv(folder.resolve("store"), arguments);
  }

  private static Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @BeforeAll
  static void buildAndIndex() throws IOException {
    wordnet("build", "--glosses", file("glosses.tab", "12641413-n\tjpn:def\t0\tさくらの木\n")).rows();
    wordnet(
            "index",
            "--content",
            file(
                "content.csv",
                """
                id,title,description
                a,本山,親鸞聖人ゆかりの寺
                b0,旅館,観光の公式サイト。恐竜や温泉の情報も満載
                b1,体育館,観光の公式サイト。恐竜や温泉の情報も満載
                b2,会館,観光の公式サイト。恐竜や温泉の情報も満載
                c,日本酒,日本酒の酒蔵
                d,化石の展示,たくさんの化石のほかに恐竜もいくつか展示する
                e,新選組の屯所,新選組が住んだ。新選組の資料がある
                f,新選組,幕末の京都にあった組織
                g,桜,桜の名所
                h,蕎麦屋,おろしそばの店
                i,コンサートホールの案内,
                j,白い浜,
                k,三角形の辺,
                l,バス,
                m,アイス・クリーム,
                """))
        .rows();
  }

  @ParameterizedTest
  @CsvSource({
    "日本酒, c",
    "恐竜, d",
    "新選組, f",
    "コンサート・ホール, i",
    "アイスクリーム, m",
    "浜辺, j",
    "そば, h",
    "白い浜, j"
  })
  void theRightItemIsFirst(String keyword, String id) {
    Ran found = wordnet("search", keyword);
    assertThat(found.column("id")).startsWith(id);
    assertThat(found.err()).contains("Method: tuned");
  }

  @Test
  void theKeywordItselfBreaksThePapersTies() {
    assertThat(wordnet("search", "--method=paper", "日本酒").column("id")).startsWith("c");
  }

  @Test
  void metadataIsExtendedOnlyByAClearSense() {
    assertThat(wordnet("search", "桜").rows().get(0)).containsEntry("gloss", "さくらの木");
    assertThat(wordnet("search", "バス").rows().get(0))
        .containsEntry("id", "l")
        .containsEntry("extended_metadata", "");
    List<Map<String, String>> rows = wordnet("export").rows();
    assertThat(rows.stream().map(row -> row.get("id")).distinct()).hasSize(15);
    assertThat(
            rows.stream().map(row -> row.get("extended_metadata")).collect(Collectors.joining(" ")))
        .contains("寺院", "サクラ")
        .doesNotContain("賭場", "ピンク", "目の前");
  }

  @Test
  void namesTrendWholeAndSpellingsTogether() throws IOException {
    Path posts =
        file(
            "posts.txt",
            "越前ガニを食べた\n越前ガニが解禁\n越前がにを買う\n越前蟹だ\nソースカツ丼が好き\nソースカツ丼を食べた\n橋を渡る\n箸を買う\nせいこがにだ\nセイコ蟹だ\n");
    assertThat(
            wordnet(
                    "trending",
                    "--posts",
                    posts,
                    "--top=1",
                    "--keywords=20",
                    "--dictionary",
                    file("names.txt", "せいこがに, セイコ蟹\n"))
                .rows()
                .stream()
                .map(row -> row.get("trend") + row.get("posts")))
        .contains("越前ガニ4", "ソースカツ丼2", "せいこがに2", "橋1", "箸1")
        .noneMatch(trend -> trend.matches("(ガニ|カツ|丼|越前)\\d"));
  }
}
