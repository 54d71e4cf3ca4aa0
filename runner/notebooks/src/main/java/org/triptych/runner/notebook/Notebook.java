package org.triptych.runner.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.cli.Jupyter;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;
import org.triptych.system.Installation;
import org.triptych.system.Programs;

/** What a notebook's cells can call without an import. */
public final class Notebook {
  /** The status of a command that did its work, and found drift or a claim that does not hold. */
  private static final int FOUND = 3;

  private Notebook() {}

  /** The run on which the notebook was opened. */
  public static Run run() throws IOException {
    return run(Installation.variable(Jupyter.RUN).orElse("latest"));
  }

  /** Another run: an id, a folder, {@code latest} or {@code reference}. */
  public static Run run(String name) throws IOException {
    return new Runs(Installation.current()).find(name);
  }

  /** The run with which {@code triptych notebook} was asked to compare it. */
  public static Run against() throws IOException {
    return run(Installation.variable(Jupyter.AGAINST).orElse("reference"));
  }

  /** Displays a table, a chart, several of them, or any other value as text. */
  public static void show(Object thing) {
    BaseKernel kernel = BaseKernel.notebookKernel();
    Views.of(Objects.requireNonNullElse(thing, "null"), kernel.getRenderer())
        .forEach(kernel::display);
  }

  /**
   * The rows that a command prints, as in {@code triptych("runs", "list")}. Its warnings are
   * printed below the cell. It runs as a process of its own, which an interrupt ends.
   */
  public static Table triptych(Object... words) throws IOException, InterruptedException {
    Path out = Files.createTempFile("triptych", ".csv");
    Path err = Files.createTempFile("triptych", ".log");
    try {
      int status =
          Programs.await(
              Installation.current()
                  .build()
                  .command(
                      Stream.concat(Stream.of(words), Stream.of("--format=csv", "--offline"))
                          .map(Object::toString)
                          .toList())
                  .redirectInput(new File("/dev/null"))
                  .redirectOutput(out.toFile())
                  .redirectError(err.toFile()));
      String said = new String(Files.readAllBytes(err), UTF_8).replace(bundled("") + "/", "data/");
      InputException.require(status == 0 || status == FOUND, said.strip());
      System.err.print(said);
      return new Table(
          Files.size(out) == 0
              ? new ResultTable()
              : ResultTable.read(Source.ofText("the output", Files.readString(out))));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** How two runs differ, in the tables that they made from the same data. */
  public static Diff compare(Run before, Run after) {
    return compare(before, after, true);
  }

  /** Without {@code sameData}, also in those that they made from different data. */
  public static Diff compare(Run before, Run after, boolean sameData) {
    return new Diff(before, after, sameData);
  }

  /** A file under {@code data/}. */
  public static Path bundled(String name) {
    return Installation.current().root().resolve("data").resolve(name);
  }

  /** A place under the home for a model, an index or a store. */
  public static Path scratch(String name) throws IOException {
    return Files.createDirectories(Installation.current().home().resolve("jupyter/scratch"))
        .resolve(name);
  }
}
