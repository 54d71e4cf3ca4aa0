package org.triptych.runner.history;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** The runs that this home knows, wherever their folders are. */
public record Runs(Installation installation) {
  private static final int FORMAT = 2;

  /** What resuming a run needs to know of this machine, and its folder therefore does not say. */
  public record Note(
      int format,
      String folder,
      @Nullable String data,
      boolean offline,
      @Nullable String cluster,
      @Nullable Building clusters) {}

  /** What the user asked of the clusters that a run builds. */
  public record Building(
      @Nullable String provider, @Nullable String network, @Nullable Double cpusPerNode) {}

  private Path noteFile(String id) {
    return installation.home().resolve("runs/" + id + ".json");
  }

  public void remember(
      String id,
      RunFolder folder,
      Optional<Path> data,
      boolean offline,
      Optional<Path> cluster,
      Optional<Building> clusters)
      throws IOException {
    Documents.write(
        noteFile(id),
        new Note(
            FORMAT,
            folder.path().toString(),
            data.map(Path::toString).orElse(null),
            offline,
            cluster.map(file -> file.toAbsolutePath().toString()).orElse(null),
            clusters.orElse(null)));
  }

  public Optional<Note> note(String id) {
    return Optional.of(id)
        .filter(name -> name.matches("[\\w-]+"))
        .map(this::noteFile)
        .filter(Files::exists)
        .map(file -> Documents.readStored(file, Note.class, FORMAT));
  }

  public void forget(String id) throws IOException {
    Files.deleteIfExists(noteFile(id));
  }

  /** Oldest first. A run that cannot be read is reported and left out. */
  public List<Run> all(Consumer<String> warn) throws IOException {
    return open(new HashSet<>(Folders.list(installation.runs())), warn);
  }

  /**
   * The same without those that other homes have put into the default folder, which homes share.
   */
  public List<Run> ofThisHome(Consumer<String> warn) throws IOException {
    return open(new HashSet<>(), warn);
  }

  /** The runs in these folders and in all that this home has noted. */
  private List<Run> open(Set<Path> folders, Consumer<String> warn) throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Path file : Folders.list(installation.home().resolve("runs"))) {
      note(file.getFileName().toString().replaceFirst("\\.json$", ""))
          .ifPresent(note -> folders.add(Path.of(note.folder())));
    }
    for (Path folder : folders) {
      try {
        if (new RunFolder(folder).exists()) {
          runs.add(Run.open(folder));
        }
      } catch (InputException e) {
        warn.accept(String.valueOf(e.getMessage()));
      }
    }
    runs.sort(Comparator.comparing(Run::id));
    return runs;
  }

  /** A folder, a crate, an id or a unique start of one, {@code latest}, or {@code reference}. */
  public Run find(String name) throws IOException {
    Path path = Path.of(name).toAbsolutePath().normalize();
    if (new RunFolder(path).exists()) {
      return Run.open(path);
    }
    if (Files.isRegularFile(path) && name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return Run.open(Crate.insideZip(path));
    }
    if (name.equals("reference")) {
      return Run.open(installation.root().resolve("results/reference"));
    }
    List<Run> all = all(warning -> {});
    List<Run> matching =
        name.equals("latest")
            ? all.subList(Math.max(0, all.size() - 1), all.size())
            : all.stream().filter(run -> run.id().startsWith(name)).toList();
    InputException.require(
        !matching.isEmpty(),
        all.isEmpty() && name.equals("latest")
            ? "there is no run yet; make one with 'triptych reproduce'"
            : "\""
                + name
                + "\" is neither a run's id nor a folder with a run.json; see 'triptych runs"
                + " list'");
    InputException.require(
        matching.stream().map(Run::id).distinct().count() == 1,
        "several runs' ids start with \"" + name + "\"; type more of it");
    return matching.get(0);
  }

  /** The run that this home knows by this whole id, unless it has gone or cannot be read. */
  public Optional<Run> withId(String id) {
    try {
      return note(id)
          .map(note -> Run.open(Path.of(note.folder())))
          .filter(run -> run.id().equals(id));
    } catch (InputException goneOrDamaged) {
      return Optional.empty();
    }
  }

  /** The id of a finished run, under which this home will find it later. */
  public String lasting(Run run) throws IOException {
    InputException.require(
        run.provenance().status() == Provenance.Status.DONE,
        "run " + run.id() + " did not finish, so it cannot be a baseline");
    InputException.require(
        run.folder().path().getFileSystem().equals(FileSystems.getDefault()),
        "unpack the crate first, and name its folder");
    if (withId(run.id()).isEmpty()) {
      remember(run.id(), run.folder(), Optional.empty(), false, Optional.empty(), Optional.empty());
    }
    return run.id();
  }
}
