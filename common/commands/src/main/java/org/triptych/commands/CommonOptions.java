package org.triptych.commands;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.Catalogue;
import org.triptych.data.DataCache;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.system.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that every command takes, before or after its name. */
public final class CommonOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean help;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "A folder of data sets (default: TRIPTYCH_DATA).")
  private @Nullable Path data;

  @Option(names = "--offline", description = "Download no data.")
  private boolean offline;

  public Installation installation() {
    return Installation.current();
  }

  public DataFolders dataFolders() {
    return DataFolders.of(
        installation(),
        outwards().map(options -> options.data).filter(Objects::nonNull).findFirst());
  }

  /** Finds data sets and, unless {@code --offline} is given, downloads them into this cache. */
  public DataFinder dataFinder(DataCache cache) {
    return new DataFinder(
        Catalogue.of(installation()),
        dataFolders(),
        offline() ? Optional.empty() : Optional.of(cache),
        this::say);
  }

  public DataFinder dataFinder() {
    return dataFinder(new Downloads().cache(this));
  }

  public boolean offline() {
    return outwards().anyMatch(options -> options.offline);
  }

  /** These options, then the same options of each command above this one. */
  private Stream<CommonOptions> outwards() {
    return Stream.iterate(spec, Objects::nonNull, CommandLine.Model.CommandSpec::parent)
        .flatMap(command -> command.mixins().values().stream())
        .map(CommandLine.Model.CommandSpec::userObject)
        .filter(CommonOptions.class::isInstance)
        .map(CommonOptions.class::cast);
  }

  /** The whole command line as it was typed. */
  List<String> arguments() {
    return spec.root().commandLine().getParseResult().originalArgs();
  }

  void reportSkippedRows() {
    for (CommandLine.Model.CommandSpec mixin : spec.mixins().values()) {
      if (mixin.userObject() instanceof TextFiles files && files.skipped() > 0) {
        warn("bad rows skipped: " + files.skipped());
      }
    }
  }

  public PrintWriter out() {
    return spec.commandLine().getOut();
  }

  public PrintWriter err() {
    return spec.commandLine().getErr();
  }

  public void say(String message) {
    err().println(message);
  }

  /** Names the first few of the words that a lexicon lacks, if there are any. */
  public void warnOfUnknown(String lexicon, Stream<String> words) {
    Notes.unknown(lexicon, words).ifPresent(this::say);
  }

  public void warn(String message) {
    say(Notes.warning(message));
  }
}
