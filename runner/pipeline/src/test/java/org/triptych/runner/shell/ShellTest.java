package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
  @TempDir Path folder;

  private Optional<String> run(String line, long seconds) throws Exception {
    return new Shell(folder.resolve("it's a shell"))
        .run(
            new Shell.Command(
                line.replace("⏎", "\n"), folder, Map.of(), folder.resolve("log"), seconds),
            () -> {});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '~',
      textBlock =
          """
          sh -c 'exit 3' | cat → 3
          sh -c 'exit 3'⏎echo reached → 3
          (exit 3) | yes | head -1 → 3
          yes | head -1; sh -c 'exit 3'; echo reached → 3
          yes | head -1; (sh -c 'exit 3'; echo reached); echo reached → 3
          for i in 1 2; do sh -c 'exit 3'; echo reached; done | cat → 3
          f() { yes | head -1; sh -c 'exit 3'; echo reached; }; f → 3
          sh -c 'exit 3' | head -1 && echo reached → 3
          echo "a,$(sh -c 'exit 3')" → 3
          x=$(sh -c 'exit 3'; echo reached >&2) → 3
          for seed in `sh -c 'exit 3'`; do :; done → 3
          cat <(sh -c 'exit 3') → 3
          sh -c 'exit 3' & sleep 0.1; true & wait; echo reached → 3
          for i in 0 3 0; do sh -c "exit $i" & done; wait; echo reached → 3
          sh -c 'kill -9 $$' & sleep 0.1; wait; echo reached → 137
          sh -c 'kill -PIPE $$'; echo reached → 141
          sh -c 'exit 3' && echo reached⏎echo reached → 3
          cd . &&⏎sh -c 'exit 3' &&  # why⏎echo reached; echo reached → 3
          for i in 1 2; do sh -c 'exit 3' && echo reached; done; echo reached → 3
          echo "$(sh -c 'exit 3' && echo reached)" → 3
          no-such-program → 127
          """)
  void aFailureAnywhereFailsTheLine(String line, int status) throws Exception {
    assertThat(run(line, 10)).get().asString().contains("status " + status);
    assertThat(folder.resolve("log")).content().doesNotContain("reached");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '~',
      textBlock =
          """
          yes | head -1 → y
          yes | head -1⏎echo next → y next
          yes | head -1 && echo next → y next
          yes | head -1 || echo wrong → y
          yes | head -1 > f 2>&1 &&⏎cat f → y
          if yes | grep -q y; then echo found; else echo wrong; fi → found
          if ! yes | grep -q y⏎then echo wrong; else echo found; fi → found
          while yes | grep -q y; do echo once; break; done → once
          x=$(yes | head -1) && echo "$x" → y
          f() { yes | head -1; }; f; (yes | head -1; echo in); echo out → y y in out
          yes | head -1; while true; do seq 100000; done | head -1 → y 1
          yes | head -1 & wait; echo next → y next
          yes | head -1; set +e; false; echo $? → y 1
          x=$(false) || true; if [ "$(false)" = a ]; then :; fi; false | cat || echo handled → handled
          sleep 60 & kill $!; wait; (exit 3) & wait $! || echo handled; wait → handled
          set -u; true & wait; echo $# "$(dirname "$0")" → 0 .
          [ -f none ] && echo wrong; echo a | grep -q b && echo wrong; ((0)) && echo wrong; echo next → next
          if sh -c 'exit 3' && true; then echo wrong; fi; sh -c 'exit 3' && true || echo handled → handled
          true && yes | head -1; if true && yes | grep -q y; then echo found; fi → y found
          false | true || echo "${PIPESTATUS[0]}" → 1
          """)
  void aClosedPipeOrAHandledFailureDoesNot(String line, String printed) throws Exception {
    assertThat(run(line, 10)).isEmpty();
    assertThat(Files.readString(folder.resolve("log")).strip().replace('\n', ' '))
        .isEqualTo(printed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo 'a && b & c' \"d || $(echo e | cat && echo f) &\" \\& $'g\\' && h' # i && j &",
        "cat <<'END' | cat && cat <<-B⏎a && b &⏎it's⏎END⏎\tc || d⏎\tB⏎echo e &>/dev/null && echo f",
        "[[ a == a && ( b == c || d =~ (d|e) ) ]] && echo $((1 && 2 & 3)) && (( 1 || 0 )) && echo"
            + " x",
        "echo \"$(case a in a|b) echo 'x && y';; (c) echo z;; esac) && w\" && echo ${u:-a&&b}",
        "for i in 1 2; do echo $i; done; for ((i=0;i<2 && 1;i++)); do echo $i; done; ! false &&"
            + " echo n",
        "a=(x y); echo \"${a[@]}\" | while read -r l; do echo \"$l\"; done && { echo b || echo c;"
            + " }",
        "echo `echo a && echo b` | awk '{ if ($1 && $2) print }' 2>&1 && (echo c & wait) |& cat",
        "! echo a | while read -r l; do false && :; done && echo b; until echo c >&2; do :; done",
        "true && for i in 1 2; do echo $i; done; true && cat <<E⏎a⏎E⏎true && case a in a) : && echo"
            + " b;; esac",
        "f() { sh -c 'exit 1' && :; }; f || echo a; true && (echo b) > /dev/null; true && echo c &"
            + " wait",
        "! true || ! false && echo a; if ! { false; }; then echo b; elif true; then echo c; fi"
      })
  void aLinePrintsWhatBashAlonePrints(String part) throws Exception {
    String line = "true | true; " + part;
    Process plain =
        new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", line.replace("⏎", "\n"))
            .redirectErrorStream(true)
            .start();
    String expected = new String(plain.getInputStream().readAllBytes(), UTF_8);
    assertThat(plain.waitFor()).as(expected).isZero();
    assertThat(run(line, 10)).isEmpty();
    assertThat(folder.resolve("log")).content().isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "(sleep 600 & echo $! > pid), ''",
    "(sleep 600 & echo $! > pid); sleep 600, time_limit",
    "timeout 600 sh -c 'echo $$ > pid; exec sleep 600', time_limit"
  })
  void whatALineStartedEndsWithIt(String line, String failure) throws Exception {
    assertThat(run(line, 1).orElse("")).matches(failure.isEmpty() ? "" : ".*time_limit of 1 s");
    long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
    // A dead process that nobody has reaped has no command.
    Supplier<Optional<String>> command =
        () -> ProcessHandle.of(pid).flatMap(left -> left.info().command());
    for (int i = 0; i < 100 && command.get().isPresent(); i++) {
      Thread.sleep(20);
    }
    assertThat(command.get()).isEmpty();
  }
}
