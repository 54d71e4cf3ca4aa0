package org.triptych.data;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.system.Folders;

/** Puts published files into the cache, checked and whole or not at all. */
public record DataCache(
    Path folder, Optional<String> mirror, Consumer<String> progress, Downloader downloader) {
  public DataCache(Path folder, Optional<String> mirror, Consumer<String> progress) {
    this(folder, mirror, progress, Downloader.standard());
  }

  /** Shows the set's terms, then downloads it from its owner or from {@code MIRROR/SET/FILE}. */
  public void fetch(DataSet set) throws IOException {
    InputException.require(
        !set.downloads().isEmpty(), set.name() + " cannot be downloaded. " + set.howToGet());
    progress.accept(
        "Downloading %s, %s. Terms: %s."
            .formatted(set.title(), DataSet.size(set.megabytes()), set.licence()));
    for (DataSet.Download download : set.downloads()) {
      if (!isKept(set, download)) {
        download(set, download);
      }
    }
    deriveIfComplete(set);
  }

  private void download(DataSet set, DataSet.Download download) throws IOException {
    List<String> urls =
        mirror
            .map(
                base ->
                    List.of(
                        base.replaceFirst("/$", "") + "/" + set.name() + "/" + download.fileName()))
            .orElse(Stream.concat(Stream.of(download.url()), download.copies().stream()).toList());
    List<String> failures = new ArrayList<>();
    Path partial = Files.createTempFile(Files.createDirectories(folder), ".download", "");
    try {
      for (String url : urls) {
        if (!failures.isEmpty()) {
          progress.accept(
              "  Cannot download " + failures.get(failures.size() - 1) + ". Trying a copy.");
        }
        try {
          downloader.copy(url, partial, download.megabytes(), progress);
          if (!isAcceptable(set, download, partial)) {
            throw new IOException("what arrived has the wrong checksum, and was discarded");
          }
          install(set, download, partial);
          return;
        } catch (IOException e) {
          failures.add(url + ": " + e.getMessage());
        }
      }
    } finally {
      Files.deleteIfExists(partial);
    }
    throw new IOException(
        "cannot download "
            + String.join("\n  nor ", failures)
            + "\n"
            + set.howToHandOver(download));
  }

  /** Takes a file that the user downloaded, known by its checksum, and returns its set. */
  public DataSet add(List<DataSet> candidates, Path file) throws IOException {
    InputException.require(Files.isRegularFile(file), file + " is not a file");
    for (DataSet set : candidates) {
      for (DataSet.Download download : set.downloads()) {
        if (isAcceptable(set, download, file)) {
          progress.accept(
              "Adding %s to %s. Terms: %s."
                  .formatted(download.fileName(), set.name(), set.licence()));
          install(set, download, file);
          deriveIfComplete(set);
          return set;
        }
      }
    }
    throw new InputException(
        file
            + " does not have the checksum of "
            + (candidates.size() == 1
                ? "a published file of " + candidates.get(0).name()
                : "any published file in the catalogue")
            + "; download it again, or use it as your own data with --set KEY=FILE");
  }

  /** The names of a set's published files that the cache still needs. */
  public List<String> lacking(DataSet set) throws IOException {
    List<String> names = new ArrayList<>();
    for (DataSet.Download download : set.downloads()) {
      if (!isKept(set, download)) {
        names.add(download.fileName());
      }
    }
    return names;
  }

  /** Where a set's published files wait until the set is derived from them. */
  private Path waiting(DataSet set) {
    return folder.resolve(".published-" + set.name());
  }

  private Path place(DataSet set, DataSet.Download download) {
    return (set.derivation() != null ? waiting(set) : folder.resolve(set.folderName()))
        .resolve(download.cachedName());
  }

  private boolean isKept(DataSet set, DataSet.Download download) throws IOException {
    Path file = place(set, download);
    return Files.exists(file) && DataChecksums.isPublished(download, file);
  }

  /** A zip archive that was packed anew will do if it holds the same content. */
  private static boolean isAcceptable(DataSet set, DataSet.Download download, Path file)
      throws IOException {
    if (DataChecksums.isPublished(download, file)) {
      return true;
    }
    if (!download.isZip() || set.content() == null) {
      return false;
    }
    try (ZipFile archive = new ZipFile(file.toFile())) {
      return unpackedNames(set).stream()
          .allMatch(
              name ->
                  member(archive, name)
                      .map(source -> DataChecksums.fits(set, name, source))
                      .orElse(!set.files().contains(name)));
    } catch (ZipException notAnArchive) {
      return false;
    }
  }

  /** The files that make the set count as present come last. */
  private static List<String> unpackedNames(DataSet set) {
    return Stream.concat(set.extras().stream(), set.files().stream()).toList();
  }

  private static Optional<Source> member(ZipFile archive, String name) {
    return archive.stream()
        .filter(entry -> ("/" + entry.getName()).endsWith("/" + name))
        .findFirst()
        .map(
            entry -> new Source(name, () -> archive.getInputStream(entry), StandardCharsets.UTF_8));
  }

  private void install(DataSet set, DataSet.Download download, Path file) throws IOException {
    if (!download.isZip()) {
      AtomicFile.write(place(set, download), partial -> Files.copy(file, partial));
      return;
    }
    try (ZipFile archive = new ZipFile(file.toFile())) {
      for (String name : unpackedNames(set)) {
        Optional<Source> member = member(archive, name);
        Path target = folder.resolve(set.folderName()).resolve(name);
        if (member.isPresent()) {
          AtomicFile.write(target, partial -> Files.copy(member.get().bytes(), partial));
        } else if (set.files().contains(name)) {
          throw new IOException(download.fileName() + " holds no " + name);
        } else {
          Files.deleteIfExists(target);
        }
      }
    }
  }

  private void deriveIfComplete(DataSet set) throws IOException {
    if (set.derivation() == null
        || !set.downloads().stream().allMatch(each -> Files.exists(place(set, each)))) {
      return;
    }
    Derivation derivation =
        ServiceLoader.load(Derivation.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(each -> each.name().equals(set.derivation()))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "the catalogue's derivation " + set.derivation() + " is unknown"));
    String name = set.files().get(0);
    progress.accept("Making " + name + " from the published files.");
    AtomicFile.write(
        folder.resolve(set.folderName()).resolve(name),
        partial -> {
          try (Writer out = Files.newBufferedWriter(partial)) {
            derivation.derive(visitor -> visitPublished(set, visitor), out);
          }
          if (!DataChecksums.fits(set, name, Source.of(partial))) {
            throw new IOException(
                "%s of %s came out with the checksum %s, not the catalogue's, and was discarded"
                    .formatted(name, set.name(), DataChecksums.ofBytes(partial)));
          }
        });
    Folders.delete(waiting(set));
  }

  private void visitPublished(DataSet set, Derivation.Visitor visitor) throws IOException {
    for (DataSet.Download download : set.downloads()) {
      Path file = place(set, download);
      if (download.tree() != null) {
        new SourceTree(file, download.tree()).forEach(visitor);
      } else {
        visitor.visit(download.fileName(), Files.readAllBytes(file));
      }
    }
  }
}
