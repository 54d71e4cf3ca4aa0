package org.triptych.runner.cli.runs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Combination;
import org.triptych.runner.history.Crate;
import org.triptych.runner.history.Packing;
import org.triptych.runner.history.Runs;
import org.triptych.runner.history.Shareable;
import org.triptych.runner.report.Export;
import org.triptych.runner.report.Letter;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a run as an RO-Crate or a letter, or its tables and charts for a paper.",
    footer = "%nExample:  triptych runs export latest --as latex --out tables")
final class ExportCommand extends Action {
  private enum Form {
    CRATE,
    RUN,
    LETTER,
    LATEX,
    MARKDOWN,
    CSV
  }

  @Parameters(paramLabel = "RUN", description = RunsCommand.RUN)
  private String name;

  @Option(
      names = "--as",
      paramLabel = "FORM",
      description =
          "crate (the default); run, for a copy that may be passed on; letter, for an editor or the"
              + " authors; or latex, markdown or csv, each with the charts as SVG and PDF.")
  private Form form = Form.CRATE;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "A new folder or, for a crate, a .zip file (default: ID-FORM here).")
  private @Nullable Path out;

  @Option(
      names = "--with",
      paramLabel = "RUN",
      description =
          "A repeat of the run, whose verdicts fill in those that it left undecided. May be given"
              + " several times.")
  private List<String> repeats = new ArrayList<>();

  @Override
  protected void run() throws IOException {
    Runs runs = new Runs(common.installation());
    List<Run> others = new ArrayList<>();
    for (String repeat : repeats) {
      others.add(runs.find(repeat));
    }
    Run run = Combination.of(runs.find(name), others);
    Path target =
        out != null ? out : Path.of(run.id() + "-" + form.name().toLowerCase(Locale.ROOT));
    boolean zipped =
        form == Form.CRATE && target.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    boolean exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
    InputException.require(
        !exists || (!zipped && Files.isDirectory(target) && Folders.list(target).isEmpty()),
        target + " exists; choose another --out, or remove it");
    // Only a whole export gets the name, so a full disk leaves nothing behind.
    Path around = exists ? target : requireNonNull(target.toAbsolutePath().normalize().getParent());
    Path scratch = Files.createDirectories(around).resolve("." + UUID.randomUUID() + ".partial");
    try {
      Path made = Files.createDirectories(scratch.resolve("export"));
      List<Packing> packings = write(run, made, scratch);
      List<Path> files = Folders.files(made).stream().map(made::relativize).toList();
      if (zipped) {
        Crate.zip(made, scratch.resolve("export.zip"));
        Files.move(scratch.resolve("export.zip"), target);
      } else if (exists) {
        for (Path entry : Folders.list(made)) {
          Files.move(entry, target.resolve(entry.getFileName()));
        }
      } else {
        Files.move(made, target);
      }
      common.say("Packed:");
      files.forEach(file -> common.say("  " + file));
      packings.forEach(packing -> sayWhatItLacks(run, packing));
    } catch (IOException e) {
      String why =
          e instanceof AccessDeniedException
              ? "permission denied"
              : e instanceof FileSystemException named && named.getReason() != null
                  ? named.getReason()
                  : e.getMessage();
      throw new ServiceException(target + " could not be written: " + why, e);
    } finally {
      Folders.delete(scratch);
    }
    common.out().println(target.toAbsolutePath());
  }

  private List<Packing> write(Run run, Path folder, Path scratch) throws IOException {
    switch (form) {
      case CRATE -> {
        return Crate.write(common.installation(), run, folder);
      }
      case LETTER -> Letter.write(Shareable.copy(run, scratch.resolve("run")), run, folder);
      case RUN -> Shareable.copy(run, folder);
      default ->
          Export.valueOf(form.name()).write(Shareable.copy(run, scratch.resolve("run")), folder);
    }
    return List.of();
  }

  private void sayWhatItLacks(Run run, Packing packing) {
    ExperimentRecord experiment = run.provenance().experiment(packing.experiment()).orElseThrow();
    if (!packing.leftOut().isEmpty()) {
      common.say("Left out, so a repeat of " + experiment.name() + " will lack:");
      packing
          .leftOut()
          .forEach(
              (name, why) ->
                  common.say("  " + (name.startsWith("/") ? "a file" : name) + " (" + why + ")"));
      common.say(
          "To pass one on, list it under files: in the experiment's file, and run that again.");
    }
    experiment
        .ownData()
        .forEach(
            (name, path) -> {
              Path inside = Path.of(experiment.insideItsFolder(path));
              if (packing.packed().stream().noneMatch(file -> Path.of(file).startsWith(inside))
                  || packing.leftOut().keySet().stream()
                      .anyMatch(file -> Path.of(file).startsWith(inside))) {
                common.say(
                    "A repeat needs its own copy of "
                        + inside
                        + ", given with --set "
                        + name
                        + "=PATH.");
              }
            });
  }
}
