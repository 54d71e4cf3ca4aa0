package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.triptych.formats.TestData;
import org.triptych.runner.cli.TriptychCommand;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;

/**
 * The command reference is the commands' own help. With {@code -Dtriptych.rewrite}, it is made to
 * be.
 */
class CommandReferenceTest {
  private static final String TOP =
      """
      # Commands

      This page is generated from each command's `--help`. Every command also takes these:

      | Option | Meaning |
      |---|---|
      %s
      The exit status is 0 when a command is done, whatever the verdicts; 1 when it failed; 2 for wrong usage or
      input; and 3 when a [comparison](comparing.md) finds a change.
      """;

  private static String row(ArgSpec option) {
    String name =
        option instanceof CommandLine.Model.OptionSpec named
            ? String.join("`, `", named.names())
                + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
            : option.paramLabel();
    return "| `"
        + name
        + "` | "
        + (option.required() && option.isOption() ? "Required. " : "")
        + String.join(" ", option.description()).replace("|", "\\|").replace("*", "\\*")
        + " |\n";
  }

  @Test
  void itIsCurrent() throws IOException {
    List<ArgSpec> common =
        TriptychCommand.commandLine().getCommandSpec().mixins().get("common").args();
    List<String> commonRows = common.stream().map(CommandReferenceTest::row).toList();
    StringBuilder page = new StringBuilder(TOP.formatted(String.join("", commonRows)));
    HelpTest.leaves(TriptychCommand.commandLine())
        .map(CommandLine::getCommandSpec)
        .filter(command -> !command.usageMessage().hidden())
        .forEach(
            command -> {
              String rows =
                  command.args().stream()
                      .filter(option -> !option.hidden())
                      .map(CommandReferenceTest::row)
                      .filter(row -> !commonRows.contains(row))
                      .collect(Collectors.joining());
              page.append(
                  "\n## "
                      + command.qualifiedName()
                      + "\n\n"
                      + String.join(" ", command.usageMessage().description()).replace("%%", "%")
                      + "\n"
                      + (rows.isEmpty() ? "" : "\n| Option | Meaning |\n|---|---|\n" + rows));
            });
    Path file = TestData.root().resolve("docs/commands.md");
    if (Boolean.getBoolean("triptych.rewrite")) {
      Files.writeString(file, page);
    }
    assertThat(file).content().isEqualTo(page.toString());
  }
}
