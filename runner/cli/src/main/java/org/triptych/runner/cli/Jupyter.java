package org.triptych.runner.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.triptych.documents.Documents;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.results.Run;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Jvm;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The user's Jupyter, with our kernel and all its state under the home. */
public record Jupyter(Installation installation, Run run) {
  /** The variable that names the notebooks' run. */
  public static final String RUN = "TRIPTYCH_RUN";

  private record Kernel(
      List<String> argv,
      String displayName,
      String language,
      String interruptMode,
      Map<String, String> env) {}

  private Path folder() {
    return installation.home().resolve("jupyter");
  }

  private static Path program(String... names) {
    return Stream.of(names)
        .flatMap(name -> Programs.find(name).stream())
        .findFirst()
        .orElseThrow(
            () ->
                new ServiceException(
                    "Jupyter is not installed. Install it with: "
                        + (Programs.find("apt").isPresent()
                            ? "sudo apt install jupyter-notebook jupyter-nbconvert"
                            : "python3 -m pip install --user notebook nbconvert")));
  }

  private ProcessBuilder command(Path program, String... arguments) throws IOException {
    List<Path> classPath = new ArrayList<>(installation.build().classPath(Build.COMMAND_LINE));
    classPath.addAll(installation.build().classPath("stack/jupyter"));
    ProcessBuilder java =
        new Jvm(
                List.of(
                    "-XX:+UseParallelGC",
                    "-Djava.awt.headless=true",
                    "-Dslf4j.internal.verbosity=ERROR",
                    "-Dfile.encoding=UTF-8",
                    "-Dtriptych.root=" + installation.root()),
                classPath,
                "org.triptych.stack.jupyter.KernelMain",
                List.of("{connection_file}"))
            .builder();
    Documents.write(
        Folders.createPrivate(folder()).resolve("kernels/triptych/kernel.json"),
        new Kernel(
            java.command(),
            "Java (Triptych)",
            "java",
            "message",
            Map.of(
                "CLASSPATH",
                requireNonNull(java.environment().get("CLASSPATH")),
                "RJK_CLASSPATH",
                "",
                "RJK_COMPILER_OPTIONS",
                "",
                "RJK_TIMEOUT_MILLIS",
                "-1",
                "RJK_INIT_SCRIPT",
                installation.root().resolve("notebooks/setup.jshell").toString(),
                "RJK_MIMA_CACHE",
                folder().resolve("cache").toString())));
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList());
    builder
        .environment()
        .putAll(
            Map.of(
                "JUPYTER_PATH",
                folder().toString(),
                "JUPYTER_RUNTIME_DIR",
                folder().resolve("runtime").toString(),
                "TRIPTYCH_HOME",
                installation.home().toString(),
                RUN,
                run.folder().path().toString()));
    return builder;
  }

  /** The bundled notebooks that suit the run. One for a paper that it lacks is skipped. */
  private List<Path> notebooks(Consumer<String> say) throws IOException {
    List<Path> notebooks = new ArrayList<>();
    for (Path file :
        Folders.list(installation.root().resolve("notebooks")).stream()
            .filter(each -> each.toString().endsWith(".ipynb"))
            .toList()) {
      String name = file.getFileName().toString().replace(".ipynb", "");
      if (new Papers(installation).file(name).isPresent() && run.claims(name).rows().isEmpty()) {
        say.accept(
            "Skipping "
                + file.getFileName()
                + ": run "
                + run.id()
                + " has no results for "
                + name
                + ".");
      } else {
        notebooks.add(file);
      }
    }
    return notebooks;
  }

  /** Opens Jupyter on the user's own copies of the notebooks, which are never overwritten. */
  public int open(Consumer<String> say) throws IOException, InterruptedException {
    Path program = program("jupyter-lab", "jupyter-notebook");
    Path copies = Files.createDirectories(installation.home().resolve("notebooks"));
    for (Path notebook : notebooks(say)) {
      if (!Files.exists(copies.resolve(notebook.getFileName()))) {
        Files.writeString(copies.resolve(notebook.getFileName()), Files.readString(notebook));
      }
    }
    say.accept(
        "Opening your copies of the notebooks in "
            + copies
            + ", on run "
            + run.id()
            + ". Run a notebook's cells to see that run's figures.");
    return Programs.run(
        command(program, "--ip=127.0.0.1", "--allow-root").directory(copies.toFile()));
  }

  /**
   * Executes the notebooks into the run's folder, as notebooks and as HTML, and returns those that
   * failed.
   */
  public List<String> execute(Consumer<String> say) throws IOException, InterruptedException {
    Path program = program("jupyter-nbconvert");
    Path out = Files.createDirectories(run.folder().path().resolve("notebooks"));
    List<String> failed = new ArrayList<>();
    for (Path notebook : notebooks(say)) {
      String name = notebook.getFileName().toString();
      say.accept("Executing " + name);
      Path log = Folders.createPrivate(run.folder().logs()).resolve(name + ".log");
      Files.deleteIfExists(log);
      Files.deleteIfExists(out.resolve(name.replace(".ipynb", ".html")));
      Files.writeString(out.resolve(name), Files.readString(notebook));
      if (!succeeds(
              command(
                  program,
                  "--to=notebook",
                  "--inplace",
                  "--execute",
                  "--ClearOutputPreprocessor.enabled=True",
                  "--ExecutePreprocessor.record_timing=False",
                  name),
              out,
              log)
          || !succeeds(command(program, "--to=html", name), out, log)) {
        // What is there still has the outputs of another run.
        Files.delete(out.resolve(name));
        failed.add(name + " (log: " + log + ")");
      }
    }
    return failed;
  }

  private static boolean succeeds(ProcessBuilder command, Path folder, Path log)
      throws IOException, InterruptedException {
    return Programs.await(
            command
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())))
        == 0;
  }
}
