package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.triptych.formats.TestData;
import org.triptych.runner.cli.TriptychCommand;
import picocli.CommandLine;

/**
 * The list of commands is from the commands' own help. With {@code -Dtriptych.rewrite}, it is made
 * to be.
 */
class CommandReferenceTest {
  private static final String TOP =
      """
      # Commands

      `triptych COMMAND --help` gives each one's options and an example. All take `--offline`, to download no data, and `--data DIR`.

      The exit status is 0 when a command is done, whatever the verdicts; 1 when it failed; 2 for wrong usage or
      input; and 3 when a [comparison](runs.md#comparing) finds a change.

      | Command | Does |
      |---|---|
      """;

  @Test
  void itIsCurrent() throws IOException {
    String page =
        HelpTest.leaves(TriptychCommand.commandLine())
            .map(CommandLine::getCommandSpec)
            .filter(command -> !command.usageMessage().hidden())
            .map(
                command ->
                    "| `"
                        + command.qualifiedName().replaceFirst("triptych ", "")
                        + "` | "
                        + command.usageMessage().description()[0].replace("%%", "%")
                        + " |\n")
            .collect(Collectors.joining("", TOP, ""));
    Path file = TestData.root().resolve("docs/commands.md");
    if (Boolean.getBoolean("triptych.rewrite")) {
      Files.writeString(file, page);
    }
    assertThat(file).content().isEqualTo(page);
  }
}
