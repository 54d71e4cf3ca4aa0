package org.triptych.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.system.Folders;

/** Finds a run's data: in the data folders, else by download, else as a bundled stand-in. */
public record DataFinder(
    Catalogue catalogue,
    DataFolders folders,
    Optional<DataCache> downloads,
    Consumer<String> progress) {
  /** Data and where it lies. */
  public record Found(DataChoice choice, Path path, String stamp) {
    Found(DataChoice choice, Path path) throws IOException {
      this(choice, path, stampOf(path));
    }

    /** Whether the files are as they were when their checksum was taken. */
    public boolean isUntouched() throws IOException {
      if (!Files.exists(path)) {
        return false;
      }
      try {
        // Equal names, sizes and dates spare the reading; other dates alone are no change.
        return stampOf(path).equals(stamp) || DataChecksums.ofBytes(path).equals(choice.sha256());
      } catch (InputException unreadable) {
        return false;
      }
    }

    /** The same data, recorded as standing in for the set with this title. */
    public Found standingInFor(String title) {
      return new Found(
          new DataChoice(choice.name(), choice.title(), title, choice.sha256(), choice.sameAs()),
          path,
          stamp);
    }

    private static String stampOf(Path path) throws IOException {
      StringBuilder stamp = new StringBuilder();
      for (Path file : Folders.files(path)) {
        stamp.append(List.of(path.relativize(file), FileChecksum.stamp(file)));
      }
      return stamp.toString();
    }
  }

  /** Whether a set's files are in some data folder. A damaged set is here, and is mended on use. */
  public boolean isHere(String set) {
    return folders.locate(catalogue.get(set)).isPresent();
  }

  /** A file of this set in the cache that is no longer what was put there. */
  public Optional<Path> damagedFile(DataSet set) {
    Path cached = folders.cache().resolve(set.folderName());
    return folders
        .locate(set)
        .filter(path -> path.startsWith(cached))
        .flatMap(path -> DataChecksums.damagedFile(set, cached));
  }

  /** Where a set lies, unless it is absent or damaged. Damage is reported. */
  public Optional<Path> locate(DataSet set) {
    Optional<Path> damaged = damagedFile(set);
    damaged.ifPresent(
        file -> progress.accept("Warning: " + file + " is damaged, and is not used."));
    return folders.locate(set).filter(any -> damaged.isEmpty());
  }

  /** {@code wanted} is a name in the catalogue, or else a path. */
  public Found find(String wanted, Optional<String> standIn) throws IOException {
    Optional<DataSet> known = catalogue.find(wanted);
    if (known.isEmpty()) {
      Path path = Path.of(wanted).toAbsolutePath().normalize();
      InputException.require(
          Files.exists(path),
          "\""
              + wanted
              + "\" is neither a file nor a data set; the data sets are "
              + String.join(", ", catalogue.names()));
      return found(DataChoice.OWN, "own data: " + path.getFileName(), path);
    }
    DataSet set = known.get();
    Optional<Path> present = locate(set).or(() -> download(set));
    if (present.isPresent()) {
      return found(set.name(), set.title(), present.get());
    }
    Found substitute =
        find(
            standIn.orElseThrow(
                () -> new InputException(set.title() + " is not here. " + set.howToGet())),
            Optional.empty());
    progress.accept(
        "Not here: %s. Using the bundled %s instead."
            .formatted(set.title(), substitute.choice().title()));
    return substitute.standingInFor(set.title());
  }

  /** The data set that a run recorded, and no other. */
  public Found findAgain(DataChoice recorded, String wanted) throws IOException {
    return recorded.standsInFor() == null
        ? find(wanted, Optional.empty())
        : find(recorded.name(), Optional.empty()).standingInFor(recorded.standsInFor());
  }

  /**
   * The same data, known by its content too if the catalogue says how to read data like the set
   * {@code usual}.
   */
  public Found withContent(Found data, String usual) {
    DataChoice choice = data.choice();
    List<String> sameAs =
        catalogue
            .find(choice.name())
            .or(() -> catalogue.find(usual))
            .map(DataSet::content)
            .map(content -> DataChecksums.sameAs(content, Source.of(data.path()), choice.sha256()))
            .orElse(List.of());
    return new Found(
        new DataChoice(
            choice.name(), choice.title(), choice.standsInFor(), choice.sha256(), sameAs),
        data.path(),
        data.stamp());
  }

  private static Found found(String name, String title, Path path) throws IOException {
    return new Found(new DataChoice(name, title, null, DataChecksums.ofBytes(path)), path);
  }

  private Optional<Path> download(DataSet set) {
    if (downloads.isEmpty() || set.downloads().isEmpty()) {
      return Optional.empty();
    }
    try {
      downloads.get().fetch(set);
      return folders.locate(set);
    } catch (IOException e) {
      progress.accept("Warning: " + e.getMessage());
      return Optional.empty();
    }
  }
}
