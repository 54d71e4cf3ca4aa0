package org.triptych.runner.cli.runs;

import java.util.List;
import org.triptych.commands.EngineProcess;
import org.triptych.system.Build;

/** The process in which a command talks to a cluster. */
public final class ClusterProcess {
  private ClusterProcess() {}

  /** It has Hadoop's client. */
  public static final EngineProcess WITH_HADOOP =
      new EngineProcess(List.of(Build.COMMAND_LINE, "stack/hadoop"));
}
