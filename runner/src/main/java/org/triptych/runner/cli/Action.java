package org.triptych.runner.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

/** A command that does something. It ends with status 0 unless it throws. */
public abstract class Action extends Subcommand implements Callable<Integer> {
  protected abstract void run() throws IOException, InterruptedException;

  /** The class path, by module, if this command's options ask for an engine; else nothing. */
  protected List<String> modulesNeeded() {
    return List.of();
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    if (!modulesNeeded().isEmpty() && !EngineProcess.isCurrent()) {
      return EngineProcess.run(common.installation().build(), modulesNeeded(), common.arguments());
    }
    run();
    return 0;
  }
}
