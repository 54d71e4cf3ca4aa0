package org.triptych.itemcf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

class ItemcfCommandsTest {
  private static final Path RATINGS = TestData.bundled("ml-small-2016/ratings.csv.xz");
  private static final Path MOVIES = TestData.bundled("ml-small-2016/movies.csv.xz");

  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() {
    model = folder.resolve("films.model");
    assertThat(
            PaperCli.csv("itemcf", "train", "--ratings", RATINGS, "--model", model).column("users"))
        .containsExactly("671");
  }

  @Test
  void reasonsAddUpToTheScore() {
    List<Map<String, String>> rows =
        PaperCli.csv(
                "itemcf", "recommend", "--model", model, "--user", "7", "--n", "1", "--explain")
            .rows();
    assertThat(rows).hasSizeGreaterThan(1);
    assertThat(rows.stream().mapToDouble(row -> Double.parseDouble(row.get("contribution"))).sum())
        .isCloseTo(Double.parseDouble(rows.get(0).get("score")), within(1e-4));
  }

  @Test
  void aNewUserWithOneItemGetsItsNeighbours() {
    Ran similar =
        PaperCli.csv(
            "itemcf", "similar", "--model", model, "--item", "toy story", "--titles", MOVIES);
    assertThat(similar.column("title")).contains("Toy Story 2");
    assertThat(PaperCli.csv("itemcf", "recommend", "--model", model, "--items", "1").column("item"))
        .isEqualTo(similar.column("item"));
    assertThat(PaperCli.csv("itemcf", "recommend", "--model", model, "--all", "--n", "2").rows())
        .hasSize(2 * 671);
  }

  @Test
  void unknownUsersAndItems() {
    Ran stranger =
        PaperCli.csv("itemcf", "recommend", "--model", model, "--user", "007", "--titles", MOVIES);
    assertThat(stranger.column("source")).containsOnly("popular");
    assertThat(stranger.column("title")).startsWith("Forrest Gump");
    Ran typo =
        PaperCli.run(
            "itemcf", "similar", "--model", model, "--item", "Pulp Fction", "--titles", MOVIES);
    assertThat(typo.err()).contains("296  Pulp Fiction");
    assertThat(typo.status()).isEqualTo(2);
  }

  @Test
  void likedItemsMayBeAListWithOneUnknown() {
    Ran liked = PaperCli.csv("itemcf", "recommend", "--model", model, "--liked", "260,1196,none");
    assertThat(liked.rows())
        .isEqualTo(
            PaperCli.csv("itemcf", "recommend", "--model", model, "--items", "260,1196").rows());
    assertThat(liked.err()).contains("Warning", "none");
    assertThat(PaperCli.run("itemcf", "recommend", "--model", model, "--liked", "none").status())
        .isEqualTo(2);
    assertThat(
            PaperCli.csv(
                    "itemcf",
                    "recommend",
                    "--model",
                    model,
                    "--titles",
                    MOVIES,
                    "--liked",
                    "Matrix, The")
                .rows())
        .isEqualTo(
            PaperCli.csv(
                    "itemcf", "recommend", "--model", model, "--titles", MOVIES, "--items", "2571")
                .rows());
  }

  @Test
  void theOfficialTitlesNeedNoEncodingFlag() {
    for (String titles : List.of("ml-1m/movies.dat", "ml-100k/u.item")) {
      assertThat(
              PaperCli.csv(
                      "itemcf",
                      "recommend",
                      "--model",
                      model,
                      "--user",
                      "none",
                      "--titles",
                      TestData.outside(titles))
                  .column("title")
                  .get(0))
          .endsWith(")");
    }
  }

  @Test
  void splitsSweepsAndWarnings() {
    assertThat(
            PaperCli.csv(
                    "itemcf",
                    "evaluate",
                    "--ratings",
                    RATINGS,
                    "--folds",
                    "3",
                    "--k",
                    "5,10",
                    "--n",
                    "5,10")
                .rows())
        .extracting(row -> row.get("k") + " " + row.get("n") + " " + row.get("splits"))
        .containsExactly("5 5 3", "5 10 3", "10 5 3", "10 10 3");
    assertThat(
            PaperCli.csv("itemcf", "evaluate", "--ratings", RATINGS, "--split", "time")
                .column("precision_sd"))
        .containsExactly("");
    Ran leaky = PaperCli.csv("itemcf", "evaluate", "--train", RATINGS, "--test", RATINGS);
    assertThat(leaky.out()).startsWith("precision,recall,coverage,");
    assertThat(leaky.err()).contains("100004 user and item pairs are in both");
  }

  @Test
  void aModelOfFormat1StillOpens() {
    Path stored = TestData.root().resolve("tests/src/test/resources/format-1/itemcf.model");
    assertThat(PaperCli.csv("itemcf", "similar", "--model", stored, "--item", "m1").out())
        .isEqualTo("rank,item,score,title\n1,m2,0.816497,\n2,m3,0.707107,\n3,m4,0.707107,\n");
  }
}
