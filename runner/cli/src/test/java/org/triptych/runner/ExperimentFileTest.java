package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;
import org.triptych.data.Catalogue;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.system.Installation;

/** Faults in an experiment file, each at its own line. */
class ExperimentFileTest {
  private static final String GOOD =
      """
      format: 1
      paper: The mean and the means
      parameters:
        throws: {type: integer, value: 6}
      steps:
        - name: first
          run: 'true'
        - name: second
          run: 'true'
          after: [first]
          time_limit: 5m
      tables:
        - name: means
          title: Means
          from: second/means.csv
      claims:
        - id: fair
          statement: S
          paper: 3.5
          measure:
            kind: value
            table: means
            column: mean
          expect: {within: 0.1}
          why: W
      headlines:
        - {id: h, statement: S, claims: [fair]}
      """;

  @TempDir Path folder;

  private Ran dryRun(String yaml, Object... more) throws IOException {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "reproduce", Files.writeString(folder.resolve("e.yaml"), yaml), "--dry-run"),
                Stream.of(more))
            .toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "paper: The|papre: The|line 2: unknown key \"papre\"; did you mean \"paper\"?",
        "column:|colum:|line 23: unknown key \"colum\"; did you mean \"column\"?",
        "table: means|table: mean|line 22: unknown table \"mean\"; did you mean \"means\"?",
        "kind: value|kind: mean|line 21: \"kind\" needs one of",
        "paper: 3.5|paper: much|line 19: \"paper\" needs a number",
        "paper: 3.5|each: x|line 24: a claim with within or factor needs the paper's value",
        "paper: 3.5|paper: NaN|line 19: \"paper\" needs a number",
        "kind: value|kind: value~      from: 2|line 20: from leaves out",
        "why: W|why: W~    slowed: {column: maen, by: b}|line 26: slowed names a column",
        "within: 0.1|within: -1|line 24: within is a distance",
        "why: W|needs: []|line 17: the key \"why\" is missing",
        "value: 6|value: six|line 4: throws takes a whole number",
        "[first]|[frist]|line 10: unknown step \"frist\"",
        "[first]|[second]|line 10: these steps wait for each other",
        "name: first|name: throws|line 6: \"throws\" becomes a shell variable",
        "5m|soon|line 11: time_limit is a time",
        "second/means|secnod/means|line 15: unknown step \"secnod\"",
        "[fair]|[fiar]|line 27: unknown claim \"fiar\"",
        "time_limit: 5m|files: [../x]|is outside"
      })
  void aFaultIsNamedAtItsLine(String right, String wrong, String message) throws IOException {
    Ran result = dryRun(GOOD.replace(right, wrong.replace('~', '\n')));
    assertThat(result.err()).contains(message).doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void aFileWithoutKeysSaysWhatItLacks() throws IOException {
    assertThat(dryRun("").err()).contains("it is empty");
    assertThat(dryRun("format:\u00a01\n").err()).contains("an ordinary space after its colon");
  }

  @Test
  void aFileWithoutStepsCanOnlyBeJudged() throws IOException {
    assertThat(dryRun(GOOD).status()).isZero();
    assertThat(dryRun(GOOD.replaceAll("(?s)steps:.*tables:", "tables:")).err())
        .contains("nothing to run", "triptych judge");
    Files.writeString(
        Files.createDirectory(folder.resolve("second")).resolve("means.csv"), "mean\n3.45\n");
    assertThat(Cli.run("judge", folder.resolve("e.yaml"), "--tables", folder).out())
        .contains("reproduced      S", "This run measures 3.45, where the paper has 3.5.");
  }

  @Test
  void aFileThatExtendsAPaperCannotSetThePapersValueAside() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("e.yaml"), "{format: 1, extends: wordnet, set: {depth: 3, repeats: 9}}");
    Experiment experiment =
        ExperimentFile.readToJudge(
            Installation.current(), file.toString(), Catalogue.of(Installation.current()).names());

    assertThat(experiment.claims())
        .allMatch(
            claim ->
                claim.needs().contains("papers_depth")
                    && !claim.needs().contains("papers_repeats"));
    assertThat(experiment.conditions().get("papers_depth").holds("3")).isFalse();
  }

  @Test
  void commandsAreRefusedOnACluster() throws IOException {
    Path cluster =
        Files.writeString(
            folder.resolve("cluster.yaml"),
            "{format: 1, name: c, oozie: 'http://127.0.0.1:1/oozie', user: u, name_node:"
                + " 'hdfs://127.0.0.1:1', resource_manager: r, hadoop_conf: ., work_dir: /w, nodes:"
                + " 1, node_cores: 1, physical_cores: 1}");
    assertThat(dryRun(GOOD, "--cluster", cluster).err()).contains("run only on this machine");
    assertThat(dryRun(GOOD, "--clusters").err()).contains("uses none of them");
    assertThat(dryRun(GOOD, "--clusters", "--cluster", cluster).err()).contains("choose one");
    assertThat(dryRun(GOOD, "--provider=docker").err()).contains("say how --clusters builds");
  }

  @Test
  void aCrateCannotWriteOutsideItsFolder() throws IOException {
    Path crate = folder.resolve("crate.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(crate))) {
      zip.putNextEntry(new ZipEntry("run.json"));
      Files.copy(TestData.root().resolve("tests/src/test/resources/format-1/run/run.json"), zip);
      zip.putNextEntry(
          new ZipEntry("as-run/zipf/files/" + "../".repeat(20) + folder.resolve("escaped")));
    }
    Ran result = Cli.run("reproduce", "--from", crate, "--dry-run");
    assertThat(result.status()).as(result.err()).isEqualTo(2);
    assertThat(folder.resolve("escaped")).doesNotExist();
  }
}
