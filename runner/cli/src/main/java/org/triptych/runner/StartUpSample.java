package org.triptych.runner;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.triptych.commands.Subcommand;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import picocli.CommandLine.Command;

/** Loads the classes that most commands need, for the launcher to keep ready in an archive. */
final class StartUpSample {
  private StartUpSample() {}

  public static void main(String[] args) throws IOException {
    Path scratch = Files.createTempDirectory("triptych");
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    for (String command :
        List.of("--help", "runs show reference --claims --format=json", "runs show reference")) {
      Main.run(nowhere, nowhere, command.split(" "));
    }

    Path experiment =
        Files.writeString(
            Files.createDirectory(scratch.resolve("study")).resolve("sample.yaml"),
            """
            format: 1
            steps: [{name: a, run: 'seq 0 1 | tr 0 y > "$OUT/t.csv"'}]
            tables: [{name: t, title: T, from: a/t.csv}]
            claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: y}, expect: {above: 0}}]
            """);
    Main.run(
        nowhere,
        nowhere,
        "reproduce",
        experiment.toString(),
        "--force",
        "--offline",
        "--out",
        scratch + "/run");
    Path printed = Files.writeString(scratch.resolve("paper.txt"), "Model  Score\nA  1.2 (0.1)\n");
    Main.run(
        nowhere,
        nowhere,
        "check",
        "--paper",
        printed.toString(),
        "--ours",
        Files.writeString(scratch.resolve("ours.csv"), "model,score\na,1.5\n").toString());
    for (Subcommand paper : ServiceLoader.load(Subcommand.class)) {
      String name = paper.getClass().getAnnotation(Command.class).name();
      for (List<String> sample :
          paper.startUpSamples(Installation.current().root().resolve("data"), scratch)) {
        Main.run(
            nowhere,
            nowhere,
            Stream.concat(Stream.of(name), sample.stream()).toArray(String[]::new));
      }
    }
    Folders.delete(scratch);
  }
}
