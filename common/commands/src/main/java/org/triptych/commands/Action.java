package org.triptych.commands;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;

/** A command that does something. It ends with {@link #status} unless it throws. */
public abstract class Action extends Subcommand implements Callable<Integer> {
  protected static final int DRIFTED = 3;

  protected int status;

  protected abstract void run() throws IOException, InterruptedException;

  /** The process to run in, if this command's options ask for an engine. */
  protected Optional<EngineProcess> engine() throws IOException {
    return Optional.empty();
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    Optional<EngineProcess> engine = EngineProcess.isCurrent() ? Optional.empty() : engine();
    if (engine.isPresent()) {
      return engine.get().run(common.installation().build(), Pipes.asFiles(common.arguments()));
    }
    run();
    common.reportSkippedRows();
    return status;
  }
}
