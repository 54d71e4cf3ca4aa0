package org.triptych.runner.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.triptych.documents.Documents;
import org.triptych.runner.results.Run;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Jvm;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The user's Jupyter, with our kernel and all its state under the home. */
public record Jupyter(Installation installation, Run run, Run against) {
  /** The variable that names the notebooks' run. */
  public static final String RUN = "TRIPTYCH_RUN";

  /** The variable that names the run with which it is compared. */
  public static final String AGAINST = "TRIPTYCH_AGAINST";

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
    classPath.addAll(installation.build().classPath("runner/notebooks"));
    Installation.variable("CLASSPATH").stream()
        .flatMap(own -> Stream.of(own.split(File.pathSeparator)))
        .forEach(jar -> classPath.add(Path.of(jar).toAbsolutePath()));
    ProcessBuilder java =
        new Jvm(
                List.of(
                    "-XX:+UseParallelGC",
                    "-Djava.awt.headless=true",
                    "-Dslf4j.internal.verbosity=ERROR",
                    "-Dfile.encoding=UTF-8",
                    "-Dtriptych.root=" + installation.root()),
                classPath,
                "org.triptych.runner.kernel.JavaKernel",
                List.of("{connection_file}"))
            .builder();
    Documents.write(
        Folders.createPrivate(folder()).resolve("kernels/triptych/kernel.json"),
        new Kernel(
            java.command(),
            "Java (Triptych)",
            "java",
            "message",
            Map.of("CLASSPATH", requireNonNull(java.environment().get("CLASSPATH")))));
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
                run.folder().path().toString(),
                AGAINST,
                against.folder().path().toString()));
    return builder;
  }

  /** The bundled notebooks for which the run has the tables. */
  private List<NotebookFile> notebooks(Consumer<String> say) throws IOException {
    List<NotebookFile> notebooks = new ArrayList<>();
    for (Path file : Folders.list(installation.root().resolve("notebooks"))) {
      if (file.toString().endsWith(".ipynb")) {
        NotebookFile notebook = NotebookFile.read(file);
        notebook
            .obstacle(run)
            .ifPresentOrElse(
                why ->
                    say.accept(
                        "Skipping " + notebook.name() + ": run " + run.id() + " " + why + "."),
                () -> notebooks.add(notebook));
      }
    }
    return notebooks;
  }

  /** Opens Jupyter on the user's own copies of the notebooks, which are never overwritten. */
  public int open(Consumer<String> say) throws IOException, InterruptedException {
    Path program = program("jupyter-lab", "jupyter-notebook");
    Path copies = Files.createDirectories(installation.home().resolve("notebooks"));
    for (NotebookFile notebook : notebooks(say)) {
      if (!Files.exists(copies.resolve(notebook.name()))) {
        notebook.copyTo(copies);
      } else if (notebook.differsIn(copies)) {
        say.accept(
            "Your copy of "
                + notebook.name()
                + " differs from this release's. To get that too, rename yours.");
      }
    }
    say.accept(
        "Opening your copies of the notebooks in "
            + copies
            + ", on run "
            + run.id()
            + ". Run a notebook's cells to see that run's figures.");
    List<String> options = new ArrayList<>(List.of("--ip=127.0.0.1", "--allow-root"));
    if (program.endsWith("jupyter-lab")) {
      // It would ask the internet for updates and extensions.
      options.add("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate");
      options.add("--LabApp.extension_manager=readonly");
    }
    return Programs.run(
        command(program, options.toArray(String[]::new)).directory(copies.toFile()));
  }

  /**
   * Executes the notebooks into the run's folder, as notebooks and as HTML, and returns those that
   * failed.
   */
  public List<String> execute(Consumer<String> say) throws IOException, InterruptedException {
    Path program = program("jupyter-nbconvert");
    Path out = Files.createDirectories(run.folder().path().resolve("notebooks"));
    List<String> failed = new ArrayList<>();
    for (NotebookFile notebook : notebooks(say)) {
      String name = notebook.name();
      say.accept("Executing " + name);
      Path log = Folders.createPrivate(run.folder().logs()).resolve(name + ".log");
      Files.deleteIfExists(log);
      Files.deleteIfExists(out.resolve(name.replace(".ipynb", ".html")));
      notebook.copyTo(out);
      if (!succeeds(
              command(
                  program,
                  "--to=notebook",
                  "--inplace",
                  "--execute",
                  "--ExecutePreprocessor.record_timing=False",
                  name),
              out,
              log)
          || !succeeds(
              command(
                  program,
                  "--to=html",
                  // The page would load these scripts from the internet, and needs none.
                  "--HTMLExporter.require_js_url=",
                  "--HTMLExporter.mathjax_url=",
                  name),
              out,
              log)) {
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
