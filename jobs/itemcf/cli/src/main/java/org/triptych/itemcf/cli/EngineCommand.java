package org.triptych.itemcf.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engines;
import org.triptych.system.Build;
import picocli.CommandLine.Option;

/** A command that works in this process or on Spark. */
abstract class EngineCommand extends Action {
  private enum Kind {
    LOCAL,
    SPARK
  }

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "local (the default) or spark; the rows are the same.")
  private Kind kind = Kind.LOCAL;

  abstract void runOn(Engines engines) throws IOException;

  @Override
  protected final Optional<EngineProcess> engine() {
    return Optional.of(
            new EngineProcess(
                List.of("stack/spark", "stack/hadoop", "jobs/itemcf/spark", Build.COMMAND_LINE)))
        .filter(any -> kind == Kind.SPARK);
  }

  @Override
  protected final void run() throws IOException {
    try (Engines engines =
        kind == Kind.SPARK
            ? ServiceLoader.load(Engines.class).findFirst().orElseThrow()
            : new Engines.Local(Workers.allCores())) {
      runOn(engines);
    }
  }
}
