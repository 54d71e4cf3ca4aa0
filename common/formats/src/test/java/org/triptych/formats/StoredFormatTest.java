package org.triptych.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFormatTest {
  private static final StoredFormat FORMAT = new StoredFormat("sample", 1);

  @TempDir Path folder;

  private Path write() throws IOException {
    Path file = folder.resolve("sample");
    FORMAT.write(
        file,
        out -> {
          out.texts(List.of("", "犬", "x".repeat(100_000)));
          out.numbers(new double[] {0.1});
        });
    return file;
  }

  @Test
  void readsBackWhatWasWritten() throws IOException {
    List<Object> read = FORMAT.read(write(), in -> List.of(in.texts(), in.numbers()[0]));
    assertThat(read).containsExactly(List.of("", "犬", "x".repeat(100_000)), 0.1);
  }

  @Test
  void anyCutOrChangedByteIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(write());
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      int at = random.nextInt(trial < 50 ? 40 : whole.length);
      byte[] broken = trial % 2 == 0 ? Arrays.copyOf(whole, at) : whole.clone();
      if (trial % 2 == 1) {
        broken[at] ^= 1;
      }
      Path file = Files.write(folder.resolve("broken" + trial), broken);
      assertThatThrownBy(() -> FORMAT.read(file, StoredInput::texts))
          .isInstanceOf(InputException.class);
    }
  }

  @Test
  void aFailedWriteKeepsTheOldFileAndOtherFilesAreNeverOverwritten() throws IOException {
    Path file = write();
    assertThatThrownBy(
            () ->
                FORMAT.write(
                    file,
                    out -> {
                      throw new IOException("disk full");
                    }))
        .hasMessage("disk full");
    assertThat(FORMAT.read(file, StoredInput::texts)).hasSize(3);
    assertThat(folder.toFile().list()).containsExactly("sample");
    assertThatThrownBy(() -> new StoredFormat("other", 1).write(file, out -> {}))
        .hasMessageContaining("not overwritten");
    assertThatThrownBy(() -> new StoredFormat("sample", 0).read(file, StoredInput::texts))
        .hasMessageContaining("format version 1");
  }
}
