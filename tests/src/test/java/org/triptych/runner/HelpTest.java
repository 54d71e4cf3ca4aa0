package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.runner.cli.TriptychCommand;
import org.triptych.system.Tools;
import picocli.CommandLine;

class HelpTest {
  static Stream<CommandLine> leaves(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command)
        : command.getSubcommands().values().stream().flatMap(HelpTest::leaves);
  }

  private static void parse(String line) {
    String[] words =
        Pattern.compile("'([^']*)'|(\\S+)")
            .matcher(line.replaceFirst("\\s+[#>|&].*", ""))
            .results()
            .skip(1)
            .map(word -> Objects.requireNonNullElse(word.group(1), word.group(2)))
            .toArray(String[]::new);
    assertThatCode(
            () ->
                TriptychCommand.commandLine(words)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(words))
        .as(line)
        .doesNotThrowAnyException();
  }

  @Test
  void everyCommandHasAnExampleThatParses() {
    List<CommandLine> commands =
        leaves(TriptychCommand.commandLine())
            .filter(command -> !command.getCommandSpec().usageMessage().hidden())
            .toList();
    assertThat(commands).hasSizeGreaterThan(40);
    for (CommandLine command : commands) {
      String footer = String.join("", command.getCommandSpec().usageMessage().footer());
      assertThat(footer).contains("Example: ", command.getCommandSpec().qualifiedName());
      parse(
          footer
              .substring(footer.indexOf(command.getCommandSpec().qualifiedName()))
              .replaceFirst("[)].*", ""));
    }
  }

  @Test
  void theManualsCommandsParse() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path page : DocsTest.pages()) {
      Files.readAllLines(page).stream()
          .filter(line -> line.matches("(\\./)?triptych [^\\[]*"))
          .forEach(lines::add);
    }
    assertThat(lines).hasSizeGreaterThan(40).allSatisfy(HelpTest::parse);
  }

  @Test
  void completionIsAShellScript(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("completion"), Cli.run("completion").out());
    assertThat(
            Tools.run(
                folder,
                "bash",
                "-c",
                "source ./completion; COMP_WORDS=(triptych itemcf rec); COMP_CWORD=2;"
                    + " COMP_LINE='triptych itemcf rec'; _complete_triptych; echo"
                    + " \"${COMPREPLY[@]}\""))
        .contains("recommend");
  }
}
