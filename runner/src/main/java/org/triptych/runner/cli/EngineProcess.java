package org.triptych.runner.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.triptych.runner.Main;
import org.triptych.stack.Build;
import org.triptych.stack.Jvm;

/**
 * Runs a command again in a process that has an engine on its class path, which this one never has.
 */
final class EngineProcess {
  private static final String MARK = "triptych.engine";

  private EngineProcess() {}

  static boolean isCurrent() {
    return Boolean.getBoolean(MARK);
  }

  /** Returns the command's exit status. */
  static int run(Build build, List<String> modules, List<String> arguments)
      throws IOException, InterruptedException {
    List<Path> classPath = new ArrayList<>();
    for (String module : modules) {
      classPath.addAll(build.classPath(module));
    }
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.addAll(Jvm.ENGINE_OPTIONS);
    options.addAll(
        List.of(
            "-D" + MARK + "=true",
            "-Dlog4j2.configurationFile=engine-log4j2.properties",
            "-Dlog4j.configuration=engine-log4j.properties"));
    ProcessBuilder builder =
        new Jvm(options, classPath, Main.class.getName(), arguments).tethered().builder();
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return builder.inheritIO().start().waitFor();
  }
}
