package org.triptych.runner.notebook;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.Main;
import org.triptych.runner.cli.Jupyter;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;
import org.triptych.system.Installation;

/** What a notebook's cells can call without an import. */
public final class Notebook {

  private Notebook() {}

  /** The run on which the notebook was opened. */
  public static Run run() throws IOException {
    return run(Installation.variable(Jupyter.RUN).orElse("latest"));
  }

  /** Another run: an id, a folder, {@code latest} or {@code reference}. */
  public static Run run(String name) throws IOException {
    return new Runs(Installation.current()).find(name);
  }

  /** The rows that a command prints, as in {@code triptych("runs", "list")}. */
  public static Table triptych(Object... words) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.concat(Stream.of(words), Stream.of("--format=csv", "--offline"))
                .map(Object::toString)
                .toArray(String[]::new));
    InputException.require(status == 0, err.toString().strip());
    return new Table(ResultTable.read(Source.ofText("the output", out.toString())));
  }

  /** How two runs differ, in the tables that they made from the same data. */
  public static Diff compare(Run before, Run after) {
    return new Diff(before, after, true);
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
