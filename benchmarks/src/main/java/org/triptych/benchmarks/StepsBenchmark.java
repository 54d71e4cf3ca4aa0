package org.triptych.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.system.Programs;

/** A chain of trivial commands, each adding 1 to the number before it, beside the same in DVC. */
record StepsBenchmark(Path scratch) {
  void besideDvc() throws Exception {
    String dvc = System.getenv().getOrDefault("DVC", "dvc");
    if (Programs.find(dvc).isEmpty() && !Files.isExecutable(Path.of(dvc))) {
      Timing.say("Skipping the peer DVC: that variable names no program");
      return;
    }
    for (int steps : List.of(1, 100)) {
      Path theirs = pipeline(dvc, steps);
      Path ours = experiment(steps);
      Path run = scratch.resolve("run" + steps);
      for (boolean forced : List.of(true, false)) {
        ProcessBuilder repro = dvc(dvc, theirs, "repro");
        ProcessBuilder reproduce =
            Timing.command(
                Timing.root().resolve("triptych").toString(),
                "reproduce",
                ours,
                "--offline",
                "--out",
                run,
                "--format=csv");
        reproduce.environment().put("TRIPTYCH_HOME", scratch.resolve("home").toString());
        if (forced) {
          repro.command().add("--force");
          reproduce.command().add("--force");
        }
        Timing.output(repro);
        Timing.requireEqual(
            Files.readString(theirs.resolve("s" + steps + ".csv")).equals("n\n" + steps + "\n")
                && ResultTable.read(Source.ofText("claims", Timing.output(reproduce)))
                    .records()
                    .get(0)
                    .getOrDefault("measured", "")
                    .equals(String.valueOf(steps)),
            "the last step's number");
        new Race(1, steps == 1 ? 15 : 5)
            .run(
                steps + (forced ? " steps, all run" : " steps, all reused") + ", beside DVC",
                () -> Timing.output(repro),
                () -> Timing.output(reproduce));
      }
    }
  }

  private static String line(String input, String output) {
    return "'awk \"NR > 1 { \\$1++ } 1\" " + input + " > " + output + "'";
  }

  private Path folder(String name) throws IOException {
    Path folder = Files.createDirectory(scratch.resolve(name));
    Files.writeString(folder.resolve("s0.csv"), "n\n0\n");
    return folder;
  }

  private Path experiment(int steps) throws IOException {
    StringBuilder yaml = new StringBuilder("format: 1\nsteps:\n");
    for (int i = 1; i <= steps; i++) {
      yaml.append(
          "  - {name: s%d, run: %s}\n"
              .formatted(i, line(i == 1 ? "s0.csv" : "$s" + (i - 1) + "/n.csv", "$OUT/n.csv")));
    }
    yaml.append(
        """
        tables: [{name: t, title: T, from: s%d/n.csv}]
        claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: n}, expect: {above: 0}}]
        """
            .formatted(steps));
    return Files.writeString(folder("ours" + steps).resolve("chain.yaml"), yaml);
  }

  private Path pipeline(String dvc, int steps) throws Exception {
    Path folder = folder("dvc" + steps);
    StringBuilder yaml = new StringBuilder("stages:\n");
    for (int i = 1; i <= steps; i++) {
      String input = "s" + (i - 1) + ".csv";
      String output = "s" + i + ".csv";
      yaml.append(
          "  s%d: {cmd: %s, deps: [%s], outs: [%s]}\n"
              .formatted(i, line(input, output), input, output));
    }
    Files.writeString(folder.resolve("dvc.yaml"), yaml);
    Timing.output(dvc(dvc, folder, "init", "--no-scm"));
    Files.writeString(
        folder.resolve(".dvc/config"),
        "[core]\nno_scm = true\nanalytics = false\ncheck_update = false\n");
    return folder;
  }

  private ProcessBuilder dvc(String dvc, Path folder, Object... arguments) {
    ProcessBuilder command = Timing.command(dvc, arguments).directory(folder.toFile());
    command.environment().put("DVC_NO_ANALYTICS", "1");
    // With this, not even 'dvc init', which has no settings yet, looks for an update.
    command.environment().put("CI", "1");
    command.environment().put("DVC_SITE_CACHE_DIR", scratch.resolve("dvc-cache").toString());
    return command;
  }
}
