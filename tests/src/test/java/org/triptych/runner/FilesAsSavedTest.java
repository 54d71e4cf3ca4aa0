package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.formats.Limits;
import org.triptych.sentences.Segmenter;

/** Archives, encodings, bad rows and limits, through the command line. */
class FilesAsSavedTest {
  private static final String RATINGS =
      "1::007::5\n1::7::4\n2::007::3\n2::8::0\n3::7::2.5\n3::8::1\n4::8::1\n";

  @TempDir Path folder;

  private Ran train(Path ratings, String... flags) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "itemcf", "train", "--ratings", ratings, "--model", folder.resolve("model")),
                Stream.of(flags))
            .toArray());
  }

  private String recommendations(Path ratings, String... flags) {
    Ran trained = train(ratings, flags);
    assertThat(trained.status()).as(trained.err()).isZero();
    return Cli.csv("itemcf", "recommend", "--model", folder.resolve("model"), "--all").out();
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path zip(String... names) throws IOException {
    Path file = folder.resolve(names.length + ".zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write((name.contains("ratings") ? RATINGS : "other\n").getBytes(UTF_8));
      }
    }
    return file;
  }

  private static void assertRefused(Ran result, String... words) {
    assertThat(result.err()).contains(words).doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void everyFormGivesTheCleanResult() throws IOException {
    String clean = recommendations(file("ratings.dat", RATINGS));
    assertThat(clean).contains("007");
    assertThat(recommendations(zip("ml/README", "ml/ratings.dat", "ml/movies.dat")))
        .isEqualTo(clean);
    assertThat(
            recommendations(
                file(
                    "excel.csv",
                    "\uFEFFMy ratings;;\r\n;;\r\nUserId;MOVIEID;Rating\r\n"
                        + RATINGS.replace("::", ";").replace(".", ",").replace("\n", "\r\n"))))
        .isEqualTo(clean);
    Path wide = Files.writeString(folder.resolve("wide.txt"), RATINGS, StandardCharsets.UTF_16);
    assertRefused(train(wide), "wide.txt", "--encoding");
    assertThat(recommendations(wide, "--encoding=UTF-16")).isEqualTo(clean);
    Path faulty = file("faulty.dat", RATINGS + "5::7::great\n");
    assertRefused(train(faulty), "faulty.dat, line 8", "great", "--skip-bad-rows");
    assertThat(recommendations(faulty, "--skip-bad-rows")).isEqualTo(clean);
    assertThat(train(faulty, "--skip-bad-rows").err()).contains("skipped: 1");
  }

  @Test
  void whatIsAmbiguousOrBrokenIsNamed() throws IOException {
    assertRefused(train(zip("a.csv", "b.csv")), "several files", "a.csv");
    assertRefused(train(file("cut.gz", "not gzip")), "cut.gz");
    assertRefused(train(file("book.xlsx", "")), "save it as CSV");
    assertRefused(train(file("book.xls", "")), "save it as CSV or .xlsx");
  }

  @Test
  void limitsAreRefusedAtOnce() throws IOException {
    assertRefused(
        train(file("long.csv", "1,".repeat(Limits.LINE_CHARACTERS))), "line 1", "longer than");
    assertRefused(
        Cli.run(
            "sentences",
            "match",
            "--corpus",
            file("corpus.txt", "文件".repeat(Segmenter.MOST_CHARACTERS)),
            "文件"),
        "line 1",
        "characters");
    assertRefused(
        Cli.run(
            "reproduce",
            "itemcf",
            "--dry-run",
            "--set",
            "k="
                + IntStream.rangeClosed(1, Limits.SWEEP + 1)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(","))),
        "sweep");
    assertRefused(
        Cli.run("reproduce", file("deep.yaml", "format: 1\nset: " + "[".repeat(1000))),
        "deep.yaml");
  }
}
