package org.triptych.runner.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.triptych.commands.Subcommand;
import org.triptych.runner.cli.runs.JudgeCommand;
import org.triptych.runner.cli.runs.ReproduceCommand;
import org.triptych.runner.cli.runs.RunsCommand;
import org.triptych.runner.cli.runs.ScheduleCommand;
import org.triptych.system.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The top command. */
@Command(
    name = "triptych",
    description = "Regenerates the experiments of a paper and says whether its claims hold.",
    footer = "%nStart with:  triptych reproduce")
public final class TriptychCommand extends Subcommand {

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean version;

  private TriptychCommand() {}

  /** The command tree, with only the branch that these arguments name: that starts faster. */
  public static CommandLine commandLine(String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("check", CheckCommand::new);
    commands.put("reproduce", ReproduceCommand::new);
    commands.put("judge", JudgeCommand::new);
    commands.put("new", NewCommand::new);
    commands.put("runs", RunsCommand::new);
    commands.put("serve", ServeCommand::withTools);
    commands.put("schedule", ScheduleCommand::new);
    commands.put("notebook", NotebookCommand::new);
    commands.put("cluster", ClusterCommand::new);
    commands.put("services", ServicesCommand::new);
    commands.put("data", DataCommand::new);
    commands.put("doctor", DoctorCommand::new);
    // Each paper brings its own commands.
    ServiceLoader.load(Subcommand.class).stream()
        .forEach(
            paper -> commands.put(paper.type().getAnnotation(Command.class).name(), paper::get));
    commands.put("classpath", ClassPathCommand::new);
    commands.put("completion", CompletionCommand::new);
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0]));
    }
    CommandLine line = new CommandLine(new TriptychCommand());
    commands.values().forEach(command -> line.addSubcommand(command.get()));
    line.getCommandSpec().version("triptych " + Installation.version());
    // A group shows the example of its first command.
    line.getSubcommands()
        .values()
        .forEach(
            group ->
                group.getSubcommands().values().stream()
                    .findFirst()
                    .ifPresent(
                        first ->
                            group
                                .getCommandSpec()
                                .usageMessage()
                                .footer(first.getCommandSpec().usageMessage().footer())));
    return line;
  }
}
