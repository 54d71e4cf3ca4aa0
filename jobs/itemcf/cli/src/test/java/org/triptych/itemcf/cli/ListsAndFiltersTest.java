package org.triptych.itemcf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

/** Splits, other recommenders' lists, EASE as a model, and filters. */
class ListsAndFiltersTest {
  private static final Path FILMS = TestData.bundled("ml-small-2016/ratings.csv.xz");
  private static final String SHOP =
      "user,item,rating\n1,a,5\n1,b,5\n1,c,4\n2,a,5\n2,b,4\n2,d,5\n3,a,5\n3,b,1\n4,e,5\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Ran onModel(String command, Object... options) {
    return PaperCli.csv(
        Stream.concat(
                Stream.of("itemcf", command, "--model", folder.resolve("model")),
                Stream.of(options))
            .toArray());
  }

  @Test
  void ourOwnListsOnOurOwnSplitScoreAsWeDo() throws IOException {
    Path train = folder.resolve("train.csv");
    Path test = folder.resolve("test.csv");
    assertThat(
            PaperCli.csv("itemcf", "split", "--ratings", FILMS, "--train", train, "--test", test)
                .column("ratings")
                .stream()
                .mapToInt(Integer::parseInt)
                .sum())
        .isEqualTo(100_004);
    onModel("train", "--ratings", train);
    Path lists = file("lists.csv", onModel("recommend", "--all").out());
    List<Map<String, String>> rows =
        PaperCli.csv(
                "itemcf", "evaluate", "--train", train, "--test", test, "--lists", "mine=" + lists)
            .rows();
    assertThat(rows.get(0))
        .isEqualTo(
            PaperCli.csv("itemcf", "evaluate", "--ratings", FILMS, "--repeats=1").rows().get(0));
    assertThat(rows.get(1)).containsEntry("method", "mine").containsEntry("precision_p", "1");
    for (String measure : List.of("precision", "recall", "coverage", "ndcg", "precision_low")) {
      assertThat(rows.get(1).get(measure)).isEqualTo(rows.get(0).get(measure));
    }
    assertThat(
            PaperCli.run("itemcf", "split", "--ratings", train, "--train", train, "--test", test)
                .status())
        .isEqualTo(2);
    assertThat(
            PaperCli.run("itemcf", "evaluate", "--ratings", FILMS, "--lists", "mine=" + lists)
                .err())
        .contains("one split");
  }

  @Test
  void faultsOfAListAreCountedAndNeverHits() throws IOException {
    Ran result =
        PaperCli.csv(
            "itemcf",
            "evaluate",
            "--train",
            file("train.csv", SHOP),
            "--test",
            file("test.csv", "user,item\n3,c\n4,a\n"),
            "--lists",
            "other=" + file("lists.csv", "who,item,rank\n3,zz,4\n3,c,3\n3,a,1\n3,c,2\n"),
            "--columns",
            "lists.user=who");
    assertThat(result.rows().get(1))
        .containsEntry("precision", "0.25")
        .containsEntry("recall", "0.5");
    assertThat(result.err())
        .contains(
            "already had: 1; repeats: 1; items in neither training nor test: 1",
            "empty list: 1 of 2");
  }

  @Test
  void aDislikedItemNeitherCountsNorIsListed() throws IOException {
    onModel("train", "--ratings", file("shop.csv", SHOP), "--min-rating=4");
    assertThat(onModel("recommend", "--user=3", "--n=2", "--explain").rows())
        .extracting(row -> row.get("item"), row -> row.get("because_item"))
        .containsExactly(tuple("c", "a"), tuple("d", "a"));
  }

  @Test
  void aFilteredListIsFilledUp() throws IOException {
    onModel("train", "--ratings", file("shop.csv", SHOP), "--k=1");
    Path allowed = file("allow.txt", "c\nd\ne\n");
    assertThat(
            onModel(
                    "recommend",
                    "--user=3",
                    "--n=2",
                    "--allow",
                    allowed,
                    "--exclude",
                    file("out.csv", "item,why\nc,sold out\n"))
                .column("item"))
        .containsExactly("d", "e");
    assertThat(onModel("similar", "--item=a", "--n=2", "--allow", allowed).column("item"))
        .containsExactly("c", "d");
  }

  @Test
  void easeExplainsItsScoresAndListsOnlyLikeItems() throws IOException {
    assertThat(
            onModel("train", "--ratings", file("shop.csv", SHOP), "--method=ease", "--lambda=1")
                .column("method"))
        .containsExactly("ease");
    List<Map<String, String>> reasons =
        onModel("recommend", "--user=3", "--n=1", "--explain").rows();
    assertThat(
            reasons.stream().mapToDouble(row -> Double.parseDouble(row.get("contribution"))).sum())
        .isCloseTo(Double.parseDouble(reasons.get(0).get("score")), within(1e-5));
    assertThat(onModel("similar", "--item=c").column("item")).containsExactly("a", "b");
  }
}
