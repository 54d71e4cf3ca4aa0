package org.triptych.commands;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.triptych.system.Build;
import org.triptych.system.Jdk;
import org.triptych.system.Jvm;
import org.triptych.system.Programs;

/**
 * Runs a command again in a process that has an engine on its class path, which this one never has.
 *
 * @param modules whose class paths it needs
 */
public record EngineProcess(List<String> modules) {
  private static final String MARK = "triptych.engine";

  static boolean isCurrent() {
    return Boolean.getBoolean(MARK);
  }

  /** Returns the command's exit status. */
  public int run(Build build, List<String> arguments) throws IOException, InterruptedException {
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
        new Jvm(Jdk.forEngines(build.root()), options, classPath, Build.MAIN, arguments)
            .tethered()
            .builder();

    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return Programs.run(builder);
  }
}
