package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.formats.Checksums;
import org.triptych.runner.conda.CondaTool;
import org.triptych.system.Folders;
import org.triptych.system.Programs;

/** Scripts that write into their own folder, beside the results that came with them. */
class ReplicationPackageIT {
  private static final String EXPERIMENT =
      """
      steps: [{name: fit, run: sh -e code/fit.sh, makes: [out/*.csv, figures]}]
      tables: [{name: t, title: T, from: fit/out/t.csv}]
      claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: y}, expect: {above: 1}}]
      """;
  private static final String SCRIPT =
      "printf 'y\\n3\\n' > out/t.csv\necho '<svg id=\"new\"/>' > figures/a.svg\n";

  @TempDir Path top;
  private Study study;

  @BeforeEach
  void writeThePackage() throws IOException {
    study = Study.in(top, EXPERIMENT);
    study.write("code/fit.sh", SCRIPT);
    study.write("out/t.csv", "y\n9\n");
    study.write("figures/a.svg", "<svg id=\"old\"/>\n");
  }

  private static String embedded(String svg) {
    return Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
  }

  @Test
  void whatItMakesIsJudgedKeptAndShown() throws Exception {
    for (String time : List.of("run", "reused")) {
      assertThat(study.measured()).as(time).isEqualTo("3");
      assertThat(study.run().resolve("made/x/fit/out/t.csv")).hasContent("y\n3");
      assertThat(study.run().resolve("report.html"))
          .content(UTF_8)
          .contains(embedded("<svg id=\"new\"/>\n"), embedded("<svg id=\"old\"/>\n"));
    }
    assertThat(study.folder().resolve("out/t.csv")).hasContent("y\n9");
  }

  @Test
  void aShippedResultNeverPassesForOurs() throws Exception {
    study.write("code/fit.sh", "[ -f out/t.csv ] || echo nothing to do\ntouch figures/a.svg\n");
    Ran ran = study.reproduce();
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.out()).contains("not-comparable", "it did not write out/*.csv");
  }

  @Test
  void aLaterStepFindsNoShippedResultEither() throws Exception {
    study.write("out/stale.csv", "y\n9\n");
    study.define(
        "steps: [{name: fit, run: sh -e code/fit.sh, makes: [out]}, {name: last, run: '(echo y; ls"
            + " out | wc -l) > \"$OUT/t.csv\"'}]");
    assertThat(study.measured()).isEqualTo("1");
  }

  @Test
  void aPatchChangesOnlyTheCopyAndIsDeclared() throws Exception {
    assertThat(study.measured()).isEqualTo("3");
    study.define("patches: [fix.diff]\nfiles: [code, out, figures]\n" + EXPERIMENT);
    String patch =
        "--- code/fit.sh.orig\n"
            + "+++ code/fit.sh\n"
            + "@@ -1,2 +1,2 @@\n"
            + "-printf 'y\\n"
            + "3\\n"
            + "' > out/t.csv\n"
            + "+printf 'y\\n"
            + "4\\n"
            + "' > out/t.csv\n"
            + " "
            + SCRIPT.lines().toList().get(1)
            + "\n";
    study.write("fix.diff", patch);
    assertThat(study.measured()).isEqualTo("4");
    assertThat(study.folder().resolve("code/fit.sh")).hasContent(SCRIPT);
    assertThat(study.run().resolve("report.html"))
        .content(UTF_8)
        .contains("fix.diff changes code/fit.sh");
    Cli.spawn(
        study.home(),
        Map.of(),
        "runs",
        "export",
        study.run(),
        "--as=letter",
        "--out",
        top.resolve("letter"));
    assertThat(top.resolve("letter/letter.md"))
        .content(UTF_8)
        .contains("The patch fix.diff changes code/fit.sh.");
    Cli.spawn(
        study.home(), Map.of(), "runs", "export", study.run(), "--out", top.resolve("crate.zip"));
    assertThat(
            Cli.spawn(
                    top.resolve("other home"),
                    Map.of(),
                    "reproduce",
                    "--from",
                    top.resolve("crate.zip"),
                    "--out",
                    top.resolve("again"))
                .err())
        .contains("the patch fix.diff", "No drift");

    study.write("fix.diff", patch.replace("\\n3", "\\n7"));
    assertThat(study.reproduce().err()).contains("the patch fix.diff does not fit");
  }

  /** Adds a version of the package greet, whose program prints that, to a channel in a folder. */
  private void publish(String version) throws Exception {
    study
        .write("../build/bin/greet", "#!/bin/sh\necho y; echo " + version + "\n")
        .toFile()
        .setExecutable(true);
    study.write("../build/info/files", "bin/greet\n");
    String about =
        "\"name\": \"greet\", \"version\": \""
            + version
            + "\", \"build\": \"0\", \"build_number\": 0, \"depends\": [], \"noarch\": \"generic\","
            + " \"subdir\": \"noarch\"";
    study.write("../build/info/index.json", "{" + about + "}");
    Path archive =
        Files.createDirectories(top.resolve("channel/noarch"))
            .resolve("greet-" + version + "-0.tar.bz2");
    assertThat(
            Programs.output(
                new ProcessBuilder(
                    "tar",
                    "-cjf",
                    archive.toString(),
                    "-C",
                    top.resolve("build").toString(),
                    "info",
                    "bin")))
        .isPresent();
    study.write(
        "../channel/noarch/repodata.json",
        "{\"packages\": {\""
            + archive.getFileName()
            + "\": {"
            + about
            + ", \"size\": "
            + Files.size(archive)
            + ", \"md5\": \""
            + Checksums.of(Files.newInputStream(archive), "MD5")
            + "\"}}}");
  }

  @Test
  void aCrateRepeatsWithTheLockedPackages() throws Exception {
    Assumptions.assumeTrue(CondaTool.find().isPresent(), CondaTool.ABSENT);
    publish("2");
    study.write(
        "environment.yml",
        "channels: ['"
            + top.resolve("channel").toUri()
            + "', nodefaults]\ndependencies: [greet]\n");
    study.define(
        "environment: {conda: environment.yml}\n"
            + "steps: [{name: last, run: 'greet > \"$OUT/t.csv\"'}]");
    Map<String, String> cache =
        Map.of(
            "CONDA_PKGS_DIRS",
            top.resolve("packages").toString(),
            "MAMBA_ROOT_PREFIX",
            top.resolve("mamba").toString(),
            "HOME",
            top.toString());
    assertThat(study.reproduce(cache).column("measured")).containsExactly("2");
    publish("3");
    assertThat(study.reproduce(cache).err()).contains("reused").doesNotContain("installing");

    Cli.spawn(study.home(), Map.of(), "runs", "export", study.run(), "--out", top.resolve("crate"));
    assertThat(top.resolve("crate/as-run/x/conda-lock.txt"))
        .content()
        .contains("greet-2-0.tar.bz2#");
    Folders.delete(top.resolve("packages"));
    assertThat(
            Cli.spawn(
                    top.resolve("other home"),
                    cache,
                    "reproduce",
                    "--from",
                    top.resolve("crate"),
                    "--out",
                    top.resolve("again"))
                .err())
        .contains("installing the run's lock", "No drift");
  }
}
