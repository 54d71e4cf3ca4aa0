package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.util.List;
import org.triptych.commands.Action;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "notebook",
    description = "Open the Java notebooks on a run, or execute them all.",
    footer = "%nExample:  triptych notebook --execute --run latest")
final class NotebookCommand extends Action {
  @Option(
      names = "--run",
      paramLabel = "RUN",
      description = "An id, a folder or 'reference' (default: the latest run).")
  private String name = "latest";

  @Option(
      names = "--execute",
      description = "Run them without a browser, into notebooks/ in the run's folder.")
  private boolean execute;

  @Override
  protected void run() throws IOException, InterruptedException {
    Run run = new Runs(common.installation()).find(name);
    InputException.require(
        run.folder().path().getFileSystem().equals(FileSystems.getDefault()),
        "unpack " + name + " first, and name its folder");
    Jupyter jupyter = new Jupyter(common.installation(), run);
    if (!execute) {
      status = Math.min(1, jupyter.open(common::say));
      return;
    }
    List<String> failed = jupyter.execute(common::say);
    if (!failed.isEmpty()) {
      throw new ServiceException("a cell failed in " + String.join(", ", failed));
    }
    common.out().println(run.folder().path().resolve("notebooks"));
  }
}
