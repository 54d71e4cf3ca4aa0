package org.triptych.itemcf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;

/** The field's splits and measures, and logs and titles as people have them. */
class ProtocolsTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Ran itemcf(String words) {
    return PaperCli.csv((Object[]) ("itemcf " + words).replace("@", folder + "/").split(" "));
  }

  private List<String> pairs(String name) throws IOException {
    return Files.readAllLines(folder.resolve(name)).stream()
        .skip(1)
        .map(line -> line.split(",")[0] + line.split(",")[1])
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "--before 2024-03-01, ax bx, ay by",
    "--split time --test-share 0.6, ax bx, ay by",
    "--split last, ax bx, ay by"
  })
  void aLaterRepeatTakesNothingFromTraining(String rule, String train, String test)
      throws IOException {
    file("1.csv", "user,item,time\na,x,2024-01-01\nb,x,2024-02-01\n");
    file("2.csv", "user,item,time\na,y,2024-03-01\nb,y,2024-04-01\na,x,2024-05-01\n");
    itemcf("split --ratings @1.csv @2.csv --train @train.csv --test @test.csv " + rule).rows();
    assertThat(pairs("train.csv")).containsExactly(train.split(" "));
    assertThat(pairs("test.csv")).containsExactly(test.split(" "));
  }

  @Test
  void aSplitByTimeNeedsTimes() throws IOException {
    file("r.csv", "user,item\na,x\na,y\n");
    assertThat(itemcf("evaluate --ratings @r.csv --split last").err()).contains("needs a time");
  }

  @Test
  void aDislikeIsNoLikingAndARepeatedHeaderNoUser() throws IOException {
    file(
        "r.csv",
        "user,item,rating\n1,a,5\n1,bad,0\n2,a,4\n2,bad,-1\nuser,item,rating\n2,b,3\n3,a,5\n");
    assertThat(itemcf("train --ratings @r.csv --model @m").column("users")).containsExactly("3");
    assertThat(itemcf("recommend --model @m --user 3").column("item")).containsExactly("b");
  }

  @Test
  void recallByUserAndAmongNegatives() throws IOException {
    file("train.csv", "user,item\n1,a\n2,a\n3,b\n4,b\n5,b\n3,c\n4,c\n5,d\n");
    file("test.csv", "user,item\n1,b\n2,c\n2,e\n2,f\n");
    String evaluate = "evaluate --train @train.csv --test @test.csv --method popular --n 1";
    assertThat(itemcf(evaluate).rows().get(0))
        .containsEntry("recall", "0.25")
        .containsEntry("user_recall", "0.5");
    file("negatives", "(1,b)\td\n(2,c)\td\n");
    assertThat(itemcf(evaluate + " --negatives @negatives").column("hit_rate"))
        .containsExactly("1");
    file("negatives", "user,item\n1,d\n");
    assertThat(itemcf(evaluate + " --negatives @negatives").err()).contains("no negatives for");
  }

  @Test
  void titlesAreFoundAsTyped() throws IOException {
    file(
        "r.csv",
        "user,item\n"
            + IntStream.of(1, 2, 3, 4, 5, 300)
                .mapToObj(item -> "u," + item + "\n")
                .collect(Collectors.joining()));
    file(
        "t.csv",
        "item,title\n"
            + "1,\"Matrix, The (1999)\"\n"
            + "2,Hamlet (1948)\n"
            + "3,Hamlet (1996)\n"
            + "4,300 (2007)\n"
            + "5,\"Monsters, Inc. (2001)\"\n"
            + "300,Quiz Show (1994)\n");
    itemcf("train --ratings @r.csv --model @m").rows();
    Function<String, Ran> liked =
        title ->
            PaperCli.csv(
                "itemcf",
                "recommend",
                "--model",
                folder.resolve("m"),
                "--titles",
                folder.resolve("t.csv"),
                "--liked",
                title);
    Map.of(
            "The Matrix",
            "1",
            "hamlet 1996",
            "3",
            "300",
            "4",
            "Monsters, Inc.",
            "5",
            "id:300 ",
            "300")
        .forEach(
            (title, id) ->
                assertThat(liked.apply(title).column("item"))
                    .as(title)
                    .hasSize(5)
                    .doesNotContain(id));
    assertThat(liked.apply("Hamlet").err()).contains("1948", "1996");
    assertThat(itemcf("similar --model @m --item 1 --explain").column("shared_users"))
        .containsOnly("1");
  }

  /** The expected scores are those of the published formulas, worked out with dense matrices. */
  @ParameterizedTest
  @CsvSource({
    "--method cosine --weighting tfidf, 0.271797",
    "--method rp3beta --alpha 1 --beta 0.5 --normalise=false, 0.144338"
  })
  void weightsAreThePublishedOnes(String method, double score) throws IOException {
    file("r.csv", "user,item\n1,a\n1,b\n2,a\n2,c\n2,d\n3,b\n4,e\n5,f\n6,a\n");
    itemcf("train --ratings @r.csv --model @m --k 5 " + method).rows();
    assertThat(
            Double.parseDouble(
                itemcf("recommend --model @m --user 3 --n 1").column("score").get(0)))
        .isCloseTo(score, within(1e-5));
  }
}
