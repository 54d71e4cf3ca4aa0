package org.triptych.commands;

import java.util.ServiceLoader;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Runs the commands of the papers on the class path, without the runner. */
public final class PaperCli {
  private PaperCli() {}

  @Command(name = "triptych")
  private static final class Top extends Subcommand {}

  public static Ran run(Object... arguments) {
    return Ran.of(
        words -> {
          CommandLine line = new CommandLine(new Top());
          ServiceLoader.load(Subcommand.class).forEach(line::addSubcommand);
          return line;
        },
        arguments);
  }

  public static Ran csv(Object... arguments) {
    return run(Stream.concat(Stream.of(arguments), Stream.of("--format=csv")).toArray());
  }
}
