package org.triptych.runner.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LoggedProcessTest {
  @TempDir Path folder;

  @Test
  void theLogNamesAVariableInPlaceOfItsValue() throws Exception {
    Path log = Files.createFile(folder.resolve("log"));
    ProcessBuilder printing =
        new ProcessBuilder("sh", "-c", "echo \"$TOKEN $N $DIR\"; echo \"$KEY\" >&2");
    printing
        .environment()
        .putAll(
            Map.of(
                "TOKEN",
                "/planted+1",
                "KEY",
                "first-half\nsecond-half",
                "N",
                "1",
                "DIR",
                folder.toString()));
    assertThat(new LoggedProcess(printing, log).succeedsWithin(Duration.ofMinutes(1))).isTrue();
    assertThat(Files.readAllLines(log)).containsExactly("$TOKEN 1 " + folder, "$KEY", "$KEY");
  }

  @Test
  @Timeout(30)
  void oneThatOutstaysItsLimitFails() throws Exception {
    Path log = Files.createFile(folder.resolve("log"));
    assertThat(
            new LoggedProcess(new ProcessBuilder("sleep", "60"), log)
                .succeedsWithin(Duration.ofSeconds(1)))
        .isFalse();
  }
}
