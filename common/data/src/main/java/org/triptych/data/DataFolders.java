package org.triptych.data;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.system.Installation;

/** The places that may hold a data set, each with one folder a set, in the order they are tried. */
public record DataFolders(Optional<Path> given, Path cache, Path bundled) {
  /** {@code given} is {@code --data}; without it, {@code TRIPTYCH_DATA} is used. */
  public static DataFolders of(Installation installation, Optional<Path> given) {
    Optional<Path> folder = given.or(() -> Installation.variable("TRIPTYCH_DATA").map(Path::of));
    folder.ifPresent(
        path ->
            InputException.require(
                Files.isDirectory(path), "the data folder " + path + " does not exist"));
    return new DataFolders(
        folder.map(Path::toAbsolutePath),
        installation.home().resolve("data"),
        installation.root().resolve("data"));
  }

  /** The first folder of this name that holds all the files. */
  public Optional<Path> folder(String name, List<String> files) {
    return Stream.concat(given.stream(), Stream.of(cache, bundled))
        .map(place -> place.resolve(name))
        .filter(folder -> files.stream().allMatch(file -> Source.find(folder, file).isPresent()))
        .findFirst();
  }

  /** A set's one file, or its folder if it has several. */
  public Optional<Path> locate(DataSet set) {
    return folder(set.folderName(), set.files())
        .flatMap(
            folder ->
                set.files().size() > 1
                    ? Optional.of(folder)
                    : Source.find(folder, set.files().get(0)));
  }

  /** A file of a set that is always bundled. */
  public Source file(String name, String file) {
    return Source.of(
        folder(name, List.of(file))
            .flatMap(folder -> Source.find(folder, file))
            .orElseThrow(
                () ->
                    new InputException(
                        "the bundled file " + name + "/" + file + " is missing from " + bundled)));
  }
}
