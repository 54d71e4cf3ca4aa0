package org.triptych.runner.cli;

import java.io.IOException;
import java.util.concurrent.Callable;

/** A command that does something. It ends with status 0 unless it throws. */
public abstract class Action extends Subcommand implements Callable<Integer> {

  protected abstract void run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    run();
    return 0;
  }
}
