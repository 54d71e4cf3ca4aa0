package org.triptych.runner.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.system.Programs;

class NamedFilesTest {
  @TempDir Path top;

  private Map<String, String> checksums(String line) throws IOException {
    Path script = Files.writeString(top.resolve("run.sh"), "# a script\nsh " + top + "/in/a.csv\n");
    return NamedFiles.inLine(
            line.replace("TOP", top.toString()).replace("⏎", "\n"),
            Map.of("HOME", top.toString(), "IN", top + "/in"),
            Map.of("code/run.sh", script),
            Programs.path())
        .checksums();
  }

  private void write(String text) throws IOException {
    Files.writeString(Files.createDirectories(top.resolve("in")).resolve("a.csv"), text);
    Files.writeString(Files.createDirectories(top.resolve("my files")).resolve("b c.csv"), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "timeout 60 TOP/in/a.csv",
        "echo \"$(cat TOP/in/a.csv)\"",
        "echo `cat TOP/in/a.csv`",
        "sort <TOP/in/a.csv >TOP/out",
        "cat ~/in/a.csv",
        "cat \"$HOME\"/in/a.csv",
        "cat ${IN}/a.csv",
        "cat ${UNSET:-TOP/in}/a.csv",
        "cat TOP/i*/*.csv",
        "cat TOP/in/{a,b}.csv",
        "for x in a; do cat TOP/in/$x.csv; done",
        "cd TOP/in && cat a.csv",
        "run --input=TOP/in/../in/a.csv",
        "run -ITOP/in",
        "PYTHONPATH=src:TOP/in run",
        "cat 'TOP/my files/b c.csv'",
        "cat TOP/my\\ files/b\\ c.csv",
        "run -e 'read.csv(\"~/my files/b c.csv\")'",
        "run <<END⏎open('TOP/in/a.csv')⏎END",
        "sh ./code/run.sh"
      })
  void aFileCountsWhereverItStands(String line) throws IOException {
    write("one");
    Map<String, String> before = checksums(line);
    write("one");
    assertThat(checksums(line)).isEqualTo(before);
    write("two");
    assertThat(checksums(line)).isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"nice -n 5 env A=1 sort", "xargs -n1 sort", "sh -c 'true; sort'", "x=\"$(sort)\""})
  void aProgramCountsWhereverItStands(String line) throws IOException {
    assertThat(checksums(line)).containsKey("the program sort");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read.csv('TOP/in/a.csv')",
        "open(f\"~/my files/{name}.csv\")",
        "setwd('TOP/in/')"
      })
  void soDoesAPathInAScriptOfAnyLanguage(String code) throws IOException {
    Path script =
        Files.writeString(
            top.resolve("helper.R"),
            "split('/'); dir('/tmp', '~/')\n" + code.replace("TOP", top.toString()));
    List<Map<String, String>> checksums = new ArrayList<>();
    for (String text : List.of("one", "two")) {
      write(text);
      checksums.add(
          NamedFiles.inLine("./x", Map.of("HOME", top.toString()), Map.of("helper.R", script), "")
              .checksums());
    }
    assertThat(checksums.get(0)).hasSize(1).isNotEqualTo(checksums.get(1));
  }

  @Test
  void whatALineWritesToOrOnlyLooksLikeAPathDoesNotCount() throws IOException {
    write("one");
    assertThat(checksums("./x -d / '/*/' /$n /dev/urandom \"$OUT\"/in >>TOP/in/a.csv # TOP/in"))
        .isEmpty();
  }

  @Test
  void aFolderThatIsTooLargeToReadSaysSo() throws IOException {
    write("one");
    try (RandomAccessFile sparse = new RandomAccessFile(top.resolve("in/large").toFile(), "rw")) {
      sparse.setLength(2L << 30);
    }
    assertThat(checksums("./x TOP/in").values()).containsExactly(NamedFiles.TOO_LARGE);
  }
}
