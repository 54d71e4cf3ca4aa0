package org.triptych.runner.conda;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.data.FileChecksum;
import org.triptych.documents.Documents;
import org.triptych.formats.Checksums;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The home's environments. Each list of packages is solved once, and each lock installed once. */
public record CondaStore(Path folder) {
  private static final int FORMAT = 1;

  /**
   * Written last, so an environment that was cut short has none.
   *
   * @param packages a checksum of their names, since a script may install more
   */
  private record Mark(int format, List<String> lock, String packages) {}

  /** Runs a line in a folder, and throws if it fails. */
  public interface Runner {
    void run(String line, Path folder) throws IOException, InterruptedException;
  }

  /** Conda's scripts hold their own path, and break on a space in it. */
  public static CondaStore of(Installation installation) throws IOException {
    return new CondaStore(installation.engineFolder("environments"));
  }

  private static String nameOf(Path list, Lock lock) throws IOException {
    return (lock.fitsThisMachine()
            ? lock.checksum()
            : Checksums.sha256(Lock.platform() + FileChecksum.of(list)))
        .substring(0, 16);
  }

  private Optional<Mark> mark(String name) {
    return Optional.of(folder.resolve(name + ".json"))
        .filter(Files::exists)
        .map(file -> Documents.readStored(file, Mark.class, FORMAT));
  }

  private static String packages(Path prefix) throws IOException {
    return Checksums.sha256(
        Stream.concat(
                Lock.packages(prefix).stream(), Folders.list(prefix.resolve("conda-meta")).stream())
            .map(entry -> entry.getFileName().toString())
            .toList()
            .toString());
  }

  /**
   * The one for this lock or, without one that fits, for this list; nothing unless it is installed
   * and unchanged.
   */
  public Optional<CondaEnvironment> find(Path list, Lock lock) throws IOException {
    List<String> names =
        lock.fitsThisMachine()
            ? Folders.list(folder).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> name.matches("\\p{XDigit}+"))
                .toList()
            : List.of(nameOf(list, lock));
    for (String name : names) {
      Optional<Mark> mark =
          mark(name).filter(found -> !lock.fitsThisMachine() || found.lock.equals(lock.lines()));
      if (mark.isPresent() && mark.get().packages.equals(packages(folder.resolve(name)))) {
        return Optional.of(new CondaEnvironment(folder.resolve(name), new Lock(mark.get().lock)));
      }
    }
    return Optional.empty();
  }

  /**
   * One that was solved before, and has been changed or deleted since, is installed again from its
   * lock.
   */
  public CondaEnvironment install(Path list, Lock given, boolean offline, Runner runner)
      throws IOException, InterruptedException {
    CondaTool tool =
        CondaTool.find()
            .orElseThrow(
                () ->
                    new ServiceException(
                        list.getFileName() + " needs conda, but " + CondaTool.ABSENT));
    String name = nameOf(list, given);
    Path prefix = folder.resolve(name);
    Optional<Lock> known =
        Optional.of(given)
            .filter(Lock::fitsThisMachine)
            .or(() -> mark(name).map(mark -> new Lock(mark.lock)));
    if (known.isPresent()) {
      Documents.write(folder.resolve(name + ".json"), new Mark(FORMAT, known.get().lines(), ""));
    }
    Folders.delete(prefix);
    // The tools write beside the list, and read the files that it names from there.
    Path scratch = folder.resolve("list");
    Folders.delete(scratch);
    Files.createDirectories(scratch);
    for (Path beside : Folders.list(requireNonNull(list.getParent()))) {
      Files.createSymbolicLink(scratch.resolve(beside.getFileName().toString()), beside);
    }
    Path file =
        known.isPresent()
            ? Files.write(scratch.resolve(name + ".txt"), known.get().lines())
            : Files.copy(
                list,
                scratch.resolve(list.getFileName().toString()),
                StandardCopyOption.REPLACE_EXISTING);
    runner.run(
        tool.create(prefix, file, offline)
            + known
                .map(Lock::pins)
                .filter(pins -> !pins.isEmpty())
                .map(
                    pins ->
                        "\n"
                            + Programs.quoted(prefix.resolve("bin/python").toString())
                            + " -m pip install --no-deps --disable-pip-version-check "
                            + (offline ? "--no-index " : "")
                            + String.join(" ", pins))
                .orElse(""),
        scratch);
    Folders.delete(scratch);
    Lock lock = known.isPresent() ? known.get() : Lock.of(prefix);
    Documents.write(
        folder.resolve(name + ".json"), new Mark(FORMAT, lock.lines(), packages(prefix)));
    return new CondaEnvironment(prefix, lock);
  }
}
