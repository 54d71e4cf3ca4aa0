package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.system.Folders;

/** What leaves with an export, and what does not. */
class ExportIT {
  private static final String STEP =
      "steps: [{name: last, run: 'test -d empty; test -d out; cp \"$d\" \"$OUT/t.csv\"'}]\n";
  private static final String DATA = "parameters: {d: {type: data, value: data/d.csv}}\n";

  @TempDir Path top;

  private Study withPrivateFiles(String more) throws IOException {
    Study study = Study.in(top, DATA + STEP + more);
    study.write("../.git/info/exclude", "draft.txt\n");
    study.write("../.gitignore", "*.dta\n");
    study.write(".gitignore", "raw/\n");
    for (String name :
        List.of(
            ".envrc",
            ".ssh/config",
            "code/.netrc",
            "prod.env",
            "code/key.pem",
            "kaggle.json",
            "hf_token.txt",
            "draft.txt",
            "out/.gitkeep",
            "data/MARKER.dta",
            "raw/a.txt",
            "../outside/b.txt")) {
      study.write(name, "MARKER");
    }
    study.write("code/deploy", "MARKER -----BEGIN OPENSSH " + "PRIVATE KEY-----");
    Files.setPosixFilePermissions(
        study.write("mine.txt", "MARKER"), PosixFilePermissions.fromString("rw-------"));
    Files.createSymbolicLink(study.folder().resolve("linked"), top.resolve("outside"));
    Files.createSymbolicLink(study.folder().resolve("code/b.txt"), top.resolve("outside/b.txt"));
    Files.createDirectory(study.folder().resolve("empty"));
    study.write("data/d.csv", "y\n2\n");
    study.write("code/tokenizer.json", "{}");
    return study;
  }

  private List<String> holding(Path folder, String... texts) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path file : Folders.files(folder)) {
      String content = new String(Files.readAllBytes(file), UTF_8);
      if (Stream.of(texts).anyMatch(content::contains)) {
        found.add(folder.relativize(file).toString());
      }
    }
    return found;
  }

  private static List<String> ownFiles(Path crate) throws IOException {
    Path files = crate.resolve("as-run/x/files");
    return Folders.files(files).stream().map(file -> files.relativize(file).toString()).toList();
  }

  @Test
  void aCrateLeavesPrivateFilesOutAndSaysWhatARepeatLacks() throws Exception {
    Study study = withPrivateFiles("");
    assertThat(study.measured()).isEqualTo("2");
    Path data = Files.copy(study.folder().resolve("data/d.csv"), top.resolve("copy.csv"));
    // What was behind a link must be known without the folder.
    Folders.delete(study.folder());
    Files.writeString(study.run().resolve("as-run/x/files/added.txt"), "MARKER");
    Path crate = top.resolve("crate");
    assertThat(Cli.run("runs", "export", study.run(), "--out", crate).err())
        .contains(
            "  as-run/x/files/code/tokenizer.json\n",
            "linked/b.txt (behind a link)",
            "raw/a.txt (git-ignored)",
            "--set d=PATH");
    assertThat(ownFiles(crate)).containsExactly("code/tokenizer.json", "experiment.yaml");
    assertThat(holding(crate, "MARKER", top.toString(), "license")).isEmpty();

    Path zip = top.resolve("crate.zip");
    Cli.run("runs", "export", study.run(), "--out", zip);
    Ran lacking =
        Cli.spawn(study.home(), "reproduce", "--from", zip, "--out", top.resolve("again"));
    assertThat(lacking.err()).contains("git-ignored (3)", "--set d=PATH");
    assertThat(lacking.status()).isEqualTo(2);
    assertThat(
            Cli.spawn(
                    study.home(),
                    "reproduce",
                    "--from",
                    zip,
                    "--set",
                    "d=" + data,
                    "--out",
                    top.resolve("again"))
                .err())
        .contains("No drift");
  }

  @Test
  void whatFilesListsGoesInButNotWhatIsPrivateInsideIt() throws Exception {
    Study study =
        withPrivateFiles(
            "licence: CC-BY-4.0\nfiles: [empty, out, raw, linked, code, .envrc, 'data/*.csv']");
    assertThat(study.measured()).isEqualTo("2");
    Path crate = top.resolve("crate");
    Cli.run("runs", "export", study.run(), "--out", crate);
    assertThat(ownFiles(crate))
        .containsExactly(
            ".envrc",
            "code/tokenizer.json",
            "data/d.csv",
            "experiment.yaml",
            "linked/b.txt",
            "raw/a.txt");
    assertThat(crate.resolve("ro-crate-metadata.json"))
        .content()
        .contains("spdx.org/licenses/CC-BY-4.0")
        .doesNotContain("Apache");
    assertThat(
            Cli.spawn(study.home(), "reproduce", "--from", crate, "--out", top.resolve("again"))
                .err())
        .contains("No drift");
  }

  @Test
  void quotedTextIsInNoFormOfExport() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {d: {type: data, value: ../d.csv}, n: {type: integer, value: 1}}
            steps: [{name: last, run: 'cp "$d" "$OUT/t.csv"'}]
            tables: [{name: t, title: T, from: last/t.csv, keys: [k, x], quoted: [k, text]}]
            claims: [{id: c, each: k, statement: S, why: W, expect: {above: 1}, measure: {kind: value, table: t, column: y, where: {x: 1}}}]
            headlines: [{id: h, statement: S, claims: [c]}]
            charts: [{name: c, title: T, table: t, x: x, across: X, up: Y, lines: [{label: L, column: y}]}]
            """);
    Path data =
        study.write("../d.csv", "k,x,text,y\nMARKER one,1,a MARKER,2\nMARKER two,1,4711471,0.5\n");
    assertThat(study.reproduce("--set", "n=1,2").column("claim")).contains("c_MARKER one");
    for (String form : List.of("crate", "run", "latex", "markdown", "csv")) {
      Ran export =
          Cli.run(
              "runs", "export", study.run(), "--as", form, "--out", top.resolve(form + " form"));
      assertThat(export.status()).as(export.err()).isZero();
      assertThat(holding(top.resolve(form + " form"), "MARKER", "4711471", top.toString()))
          .isEmpty();
    }
    assertThat(
            Cli.spawn(
                    study.home(),
                    "reproduce",
                    "--from",
                    top.resolve("crate form"),
                    "--set",
                    "d=" + data,
                    "--out",
                    top.resolve("again"))
                .err())
        .contains("No drift", "and 4 verdicts", "Left out: nothing");
  }

  @Test
  void eachPaperOfACrateIsAWorkflowOfItsOwn() throws IOException {
    Cli.run("runs", "export", "reference", "--out", top.resolve("crate"));
    List<JsonNode> graph = new ArrayList<>();
    new ObjectMapper()
        .readTree(top.resolve("crate/ro-crate-metadata.json").toFile())
        .get("@graph")
        .forEach(graph::add);
    assertThat(graph)
        .filteredOn(entity -> entity.has("hasPart"))
        .map(entity -> entity.get("@id").asText())
        .containsExactly("./");
    assertThat(graph)
        .filteredOn(entity -> entity.has("instrument"))
        .map(action -> action.at("/instrument/@id").asText())
        .hasSize(3)
        .doesNotHaveDuplicates();
  }
}
