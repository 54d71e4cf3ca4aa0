package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.runner.results.Run;

/** {@code runs export --with}, on timings that the test supplies. */
class CombinedRunsIT {
  private static final String STUDY =
      """
      parameters:
        k: {type: integer, value: 2}
        rounds: {type: integer, value: 4, effort: true}
      steps:
        - name: last
          run: (echo repeat,y; for y in $TIMES; do echo $((n += 1)),$y; done) > "$OUT/t.csv"; printf 'z\\n%%s\\n' "${Z:-1}" > "$OUT/fixed.csv"
      tables:
        - {name: t, title: T, from: last/t.csv, timed: true, repeats: repeat}
        - {name: fixed, title: F, from: last/fixed.csv}
      claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: y}, expect: {above: %s}}]
      headlines:
        - id: h
          statement: It is fast
          claims: [c]
          explanations: [{text: "It took {y}.", figures: {y: {kind: value, table: t, column: y}}}]
      """;
  private static final String NOISY = "0.2 3.8 0.4 1.6";
  private static final String ABOVE = "2 2.1 1.9 2";
  private static final String BELOW = "0.5 0.49 0.51 0.5";

  @TempDir Path folder;
  private Study study;

  @BeforeEach
  void define() throws Exception {
    study = Study.in(folder, STUDY.formatted(1));
  }

  private Run measure(Map<String, String> environment, Object... more) throws Exception {
    Ran ran =
        study.reproduce(
            environment, Stream.concat(Stream.of("--force"), Stream.of(more)).toArray());
    assertThat(ran.status()).as(ran.err()).isZero();
    return Run.open(Files.move(study.run(), folder.resolve(Run.open(study.run()).id())));
  }

  private Run measure(String times, Object... more) throws Exception {
    return measure(Map.of("TIMES", times), more);
  }

  private Ran export(String out, String form, Run first, Run... others) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "runs",
                    "export",
                    first.folder().path(),
                    "--as",
                    form,
                    "--out",
                    folder.resolve(out)),
                Stream.of(others).flatMap(other -> Stream.of("--with", other.folder().path())))
            .toArray());
  }

  private Run combine(String out, Run first, Run... others) {
    Ran ran = export(out, "run", first, others);
    assertThat(ran.status()).as(ran.err()).isZero();
    return Run.open(folder.resolve(out));
  }

  @Test
  void aRepeatFillsInWhatTheFirstLeftUndecidedAndBothAreNamed() throws Exception {
    Run noisy = measure(NOISY);
    Run clear = measure(ABOVE, "--set", "rounds=5");

    Run both = combine("both", noisy, clear);

    assertThat(noisy.claims().values("reason")).containsExactly("noise");
    assertThat(noisy.claims().columns()).doesNotContain("run");
    assertThat(both.claims().rows().get(0))
        .containsEntry("verdict", "reproduced")
        .containsEntry("run", clear.id());
    assertThat(both.headlines().rows().get(0))
        .containsEntry("verdict", "reproduced")
        .containsEntry("run", clear.id())
        .containsEntry(
            "explanation",
            "It took 2. That is from run %s; run %s (which measured 1.5) could not decide it."
                .formatted(clear.id(), noisy.id()));
    assertThat(both.table("x", "t").values("y")).isEqualTo(noisy.table("x", "t").values("y"));
    String link = "other-runs/" + clear.id() + "/report.html";
    assertThat(both.folder().report()).content().contains(link).doesNotContain("Its 4 samples");
    assertThat(both.folder().path().resolve(link)).content().contains("Its 4 samples");
    assertThat(combine("turned", clear, noisy).claims().values("run")).containsExactly(clear.id());
  }

  @Test
  void theCombinationOutlivesACrateAndNewVerdictsButNotANewMargin() throws Exception {
    Run noisy = measure(NOISY);
    Run clear = measure(ABOVE);
    export("crate.zip", "crate", noisy, clear);
    Path copy = folder.resolve("copy");
    Cli.run("runs", "export", folder.resolve("crate.zip"), "--as", "run", "--out", copy);
    Object[] judge = {"runs", "judge", copy, "--experiment", study.folder()};

    assertThat(Cli.csv(judge).column("run")).containsExactly(clear.id());
    study.define(STUDY.formatted(1.1));
    assertThat(Cli.csv(judge).column("verdict")).containsExactly("not-comparable");
    study.define(STUDY.formatted(1));
    assertThat(Cli.csv(judge).column("verdict")).containsExactly("reproduced");
    assertThat(export("again", "run", Run.open(copy), measure(ABOVE)).err())
        .contains("already combined");
  }

  @Test
  void runsThatDisagreeDecideNothingWhicheverComesFirst() throws Exception {
    Run noisy = measure(NOISY);
    Run above = measure(ABOVE);
    Run below = measure(BELOW);

    for (Run both :
        new Run[] {
          combine("a", above, below), combine("b", below, above), combine("c", noisy, above, below)
        }) {
      assertThat(both.claims().values("verdict")).containsExactly("not-comparable");
      assertThat(both.headlines().values("verdict")).containsExactly("not-comparable");
      assertThat(both.headlines().values("explanation").get(0))
          .contains(
              "the runs disagree",
              " reproduced in run " + above.id(),
              "not-reproduced in run " + below.id());
    }
  }

  @Test
  void onlyARepeatIsTaken() throws Exception {
    Run noisy = measure(NOISY);

    assertThat(export("out", "run", noisy, noisy).err()).contains("named twice");
    assertThat(export("out", "run", noisy, measure(ABOVE, "--set", "k=3")).err())
        .contains("no repeat, as x k was 2, and is now 3");
    assertThat(export("out", "run", noisy, measure(Map.of("TIMES", ABOVE, "Z", "7"))).err())
        .contains("no repeat, as x fixed");
    study.write("method.sh", "# another method");
    assertThat(export("out", "run", noisy, measure(ABOVE)).err())
        .contains("no repeat, as x file method.sh");
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
