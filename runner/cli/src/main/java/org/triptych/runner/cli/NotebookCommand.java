package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
      names = "--against",
      paramLabel = "RUN",
      description =
          "The run that the notebook compare sets beside it (default: the reference run for the"
              + " three papers, else the previous run of the same experiment).")
  private @Nullable String against;

  @Option(
      names = "--execute",
      description = "Run them without a browser, into notebooks/ in the run's folder.")
  private boolean execute;

  @Override
  protected void run() throws IOException, InterruptedException {
    Run run = unpacked(name);
    Jupyter jupyter =
        new Jupyter(
            common.installation(), run, against == null ? counterpart(run) : unpacked(against));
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

  private Run unpacked(String which) throws IOException {
    Run run = new Runs(common.installation()).find(which);
    InputException.require(
        run.folder().path().getFileSystem().equals(FileSystems.getDefault()),
        "unpack " + which + " first, and name its folder");
    return run;
  }

  private Run counterpart(Run run) throws IOException {
    Run reference = unpacked("reference");
    return Collections.disjoint(run.experiments(), reference.experiments())
        ? new Runs(common.installation())
            .all(warning -> {}).stream()
                .filter(
                    other ->
                        other.provenance().started().compareTo(run.provenance().started()) <= 0
                            && !other.id().equals(run.id()))
                .filter(other -> !Collections.disjoint(run.experiments(), other.experiments()))
                .max(Comparator.comparing(other -> other.provenance().started()))
                .orElse(reference)
        : reference;
  }
}
