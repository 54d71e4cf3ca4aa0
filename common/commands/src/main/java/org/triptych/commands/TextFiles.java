package org.triptych.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options through which a command opens the user's text files. */
public final class TextFiles {
  private static final int SKIPS_TO_SHOW = 5;
  private static final Pattern FOR_SECOND_FILE =
      Pattern.compile("(lists|negatives|allow|exclude|queries)\\.\\w+=.*");

  @Spec(Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec spec;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of the files given (default: UTF-8; GBK for HowNet).")
  private @Nullable Charset encoding;

  @Option(
      names = "--skip-bad-rows",
      description = "Leave out the rows that cannot be used, and count them.")
  private boolean skipBadRows;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "FIELD=COLUMN",
      description =
          "A table's columns, by name or number and divided by commas, where their names are not"
              + " the usual ones.")
  private List<String> columns = List.of();

  private final Set<Path> pipes = new HashSet<>();
  private final AtomicLong skipped = new AtomicLong();

  /** {@code usualNames} say which file to take from a zip archive that has several. */
  public Source open(Path file, List<String> usualNames) {
    InputException.require(
        !Pipes.isPipe(file) || pipes.add(file),
        Pipes.name(file) + " can be read only once, and is given twice");
    return Pipes.open(file)
        .encodedAs(encodingOr(UTF_8))
        .onBadRows(this::badRow)
        .withColumns(
            columns.stream().filter(name -> !FOR_SECOND_FILE.matcher(name).matches()).toList())
        .onNotes(spec.commandLine().getErr()::println)
        .unzipped(usualNames);
  }

  public Source open(Path file) {
    return open(file, List.of());
  }

  /** The file of a further option, whose columns are named as {@code OPTION.FIELD=COLUMN}. */
  public Source openBeside(Path file, String option) {
    return open(file).withColumns(columns, option + ".");
  }

  private void badRow(InputException fault) {
    if (!skipBadRows) {
      throw fault.withAdvice("--skip-bad-rows");
    }
    if (skipped.incrementAndGet() <= SKIPS_TO_SHOW) {
      spec.commandLine().getErr().println("Skipped " + fault.getMessage());
    }
  }

  long skipped() {
    return skipped.get();
  }

  public Charset encodingOr(Charset usual) {
    return encoding == null ? usual : encoding;
  }
}
