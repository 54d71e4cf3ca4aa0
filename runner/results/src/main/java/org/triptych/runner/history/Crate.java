package org.triptych.runner.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.data.Catalogue;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.formats.Source;
import org.triptych.runner.report.Report;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** Writes a run as a Workflow Run RO-Crate, in a folder or a zip file. */
public final class Crate {

  /** Makes a zip file keep which scripts can be executed. */
  private static final String PERMISSIONS = "enablePosixFileAttributes";

  private Crate() {}

  /** Writes it into an empty folder, and returns what it took of each experiment's own files. */
  public static List<Packing> write(Installation installation, Run run, Path folder)
      throws IOException {
    Run copy = Shareable.copy(run, folder);
    List<Packing> packings = new ArrayList<>();
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      Packing packing = Packing.of(experiment, run.folder());
      packings.add(packing);
      Path kept = run.folder().filesOf(experiment.name());
      copy(
          kept,
          packing.packed().stream().map(kept::resolve).toList(),
          copy.folder().filesOf(experiment.name()));
      copy.folder().writeLock(experiment.definition());
      Path workflow = run.folder().workflowOf(experiment.name());
      // A run of format 1 kept no copy.
      Path xml =
          Files.exists(workflow)
              ? workflow
              : experiment.definition().workflowFolder(installation).resolve("workflow.xml");
      if (experiment.definition().steps().isEmpty() && Files.exists(xml)) {
        Path place = folder.resolve(CrateMetadata.workflowOf(experiment));
        Files.createDirectories(requireNonNull(place.getParent()));
        Files.write(place, Files.readAllBytes(xml));
      }
    }
    // Only now can the report say how to repeat it.
    Report.write(copy);
    List<String> files =
        Folders.files(folder).stream().map(file -> folder.relativize(file).toString()).toList();
    Files.writeString(
        folder.resolve(RunFolder.CRATE_METADATA),
        Documents.json(new CrateMetadata(copy, Catalogue.of(installation), files).document()));
    return packings;
  }

  /** Packs a folder into a new zip file. */
  public static void zip(Path folder, Path file) throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(file, Map.of("create", "true", PERMISSIONS, "true"))) {
      copy(folder, everythingIn(folder), zip.getPath("/"));
    }
  }

  private static List<Path> everythingIn(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.toList();
    }
  }

  /** A folder of a run as plain files: itself or, from a zip file, a copy under the home. */
  public static Path unpacked(Path folder, Installation installation) throws IOException {
    if (folder.getFileSystem().equals(FileSystems.getDefault())) {
      return folder;
    }
    // The run that follows keeps a copy of its own.
    Path copy = Files.createTempDirectory(installation.engineFolder("crates"), "");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(copy)));
    copy(folder, everythingIn(folder), copy);
    return copy;
  }

  private static void discard(Path folder) {
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes only plain files and folders, and none outside the target. */
  private static void copy(Path from, List<Path> files, Path to) throws IOException {
    long bytes = 0;
    for (Path file : files) {
      Path copy = to.resolve(from.relativize(file).toString()).normalize();
      bytes += Files.size(file);
      InputException.require(
          copy.startsWith(to), "the crate's file " + file + " would lie outside its folder");
      InputException.require(
          bytes >> 30 < Limits.UNPACKED_GIGABYTES,
          "the crate unpacks to over " + Limits.UNPACKED_GIGABYTES + " GB");
      if (Files.isDirectory(file)) {
        Files.createDirectories(copy);
        continue;
      }
      Files.createDirectories(requireNonNull(copy.getParent()));
      try (InputStream in = Files.newInputStream(file)) {
        Files.copy(in, copy);
      }
      boolean executable =
          Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_EXECUTE);
      Files.setPosixFilePermissions(
          copy, PosixFilePermissions.fromString(executable ? "rwxr-xr-x" : "rw-r--r--"));
    }
  }

  /** The top folder of a zipped crate, which stays open while this process runs. */
  static Path insideZip(Path file) {
    try {
      Path top = FileSystems.newFileSystem(file, Map.of(PERMISSIONS, "true")).getPath("/");
      InputException.require(
          new RunFolder(top).exists(), file + " is not a crate of a run: it has no run.json");
      return top;
    } catch (IOException e) {
      throw Source.of(file).failure(e);
    } catch (java.nio.file.ProviderNotFoundException e) {
      throw new InputException(file + " is not a zip file that can be unpacked safely", e);
    }
  }
}
