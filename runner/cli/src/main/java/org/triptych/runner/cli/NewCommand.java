package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.commands.Action;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.system.Folders;
import org.triptych.system.Programs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Write a small working experiment, to be changed into your own.",
    footer = "%nExample:  triptych new my-paper")
final class NewCommand extends Action {
  private static final String EXPERIMENT = "experiment.yaml";

  @Parameters(
      paramLabel = "NAME",
      description = "The folder to make, which also names the experiment.")
  private Path folder;

  @Override
  protected void run() throws IOException {
    InputException.require(
        !Files.exists(folder) || (Files.isDirectory(folder) && Folders.list(folder).isEmpty()),
        folder + " exists; choose another name");
    String name =
        ExperimentFile.nameLike(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    Path root = common.installation().root();
    Files.createDirectories(folder);
    for (Path file :
        Folders.list(root.resolve("examples/template")).stream()
            .filter(Files::isRegularFile)
            .toList()) {
      Files.writeString(
          folder.resolve(file.getFileName().toString()),
          Files.readString(file)
              .replace("name: template", "name: \"" + name + "\"")
              .replace(
                  "../../experiments/schema.json",
                  root.resolve("experiments/schema.json").toUri().toASCIIString()));
    }
    common
        .out()
        .println(
            "Wrote "
                + folder.resolve(EXPERIMENT)
                + " and its script. Its comments say what to change. Run it with:");
    common
        .out()
        .println("  triptych reproduce " + Programs.quoted(folder.resolve(EXPERIMENT).toString()));
  }
}
