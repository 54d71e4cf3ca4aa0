package org.triptych.stack.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PosixFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"700", "750", "705", "1777"})
  void aFolderGetsTheModeThatChmodWouldGiveIt(String mode, @TempDir Path folder)
      throws IOException {
    try (PosixFiles files = new PosixFiles()) {
      files.initialize(URI.create("file:///"), new Configuration(false));
      files.setPermission(
          new org.apache.hadoop.fs.Path(folder.toUri()),
          new FsPermission(Short.parseShort(mode, 8)));
    }
    assertThat(Integer.toOctalString((Integer) Files.getAttribute(folder, "unix:mode") & 0xFFF))
        .isEqualTo(mode);
  }
}
