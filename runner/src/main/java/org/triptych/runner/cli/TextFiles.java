package org.triptych.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Source;
import picocli.CommandLine.Option;

/** The {@code --encoding} option, through which a command opens the user's text files. */
public final class TextFiles {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of the files given (default: UTF-8; GBK for HowNet).")
  private @Nullable Charset encoding;

  public Source open(Path file) {
    return Source.of(file).encodedAs(encodingOr(UTF_8));
  }

  public Charset encodingOr(Charset usual) {
    return encoding == null ? usual : encoding;
  }
}
