package org.triptych.runner.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.triptych.commands.Action;
import org.triptych.system.Build;
import picocli.CommandLine.Command;

@Command(
    name = "classpath",
    description = "Print the class path against which your own workflow steps compile.",
    footer = "%nExample:  javac -cp \"$(triptych classpath)\" -d classes MyStep.java")
final class ClassPathCommand extends Action {
  @Override
  protected void run() throws IOException {
    List<Path> jars = new ArrayList<>(common.installation().build().classPath(Build.COMMAND_LINE));
    jars.addAll(common.installation().build().classPath("stack/hadoop"));
    common
        .out()
        .println(jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
  }
}
