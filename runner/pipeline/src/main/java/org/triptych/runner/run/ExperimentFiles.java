package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.FileChecksum;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.printed.TableFile;
import org.triptych.runner.results.RunContents;
import org.triptych.runner.shell.FolderView;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/**
 * The user's own files that an experiment runs on, as they are now.
 *
 * @param originals by their names in the copy that a run keeps
 * @param checksums by the same names; an empty folder has a word instead
 * @param byStep for each command, the names of the files that it gets
 */
record ExperimentFiles(
    SortedMap<String, Path> originals,
    Map<String, String> checksums,
    Map<String, List<String>> byStep) {
  private static final int MOST_FILES = 10_000;
  private static final long MOST_BYTES = 1L << 30;

  /** Tools' own state, and the usual file for secrets. A step gets these only by naming them. */
  private static final Pattern LEFT_OUT =
      Pattern.compile("\\.(git|hg|svn|venv|env(\\..*)?|ipynb_checkpoints)|__pycache__");

  static ExperimentFiles of(Installation installation, Experiment experiment) throws IOException {
    SortedMap<String, Path> originals = new TreeMap<>();
    Map<String, List<String>> byStep = new HashMap<>();
    Optional<Path> file = Optional.ofNullable(experiment.file()).map(Path::of);
    file.filter(Files::exists).ifPresent(own -> originals.put(own.getFileName().toString(), own));
    file.map(Path::getParent)
        .ifPresent(
            folder ->
                Stream.concat(
                        experiment.setup().files().stream(),
                        experiment.tables().stream()
                            .flatMap(table -> Stream.ofNullable(table.published()))
                            .flatMap(paper -> Stream.ofNullable(paper.file()))
                            .map(TableFile::fileOf))
                    .map(name -> folder.resolve(name).normalize())
                    .filter(path -> path.startsWith(folder) && Files.isRegularFile(path))
                    .forEach(path -> originals.put(folder.relativize(path).toString(), path)));
    experiment
        .setup()
        .files()
        .forEach(
            name ->
                InputException.require(
                    originals.containsKey(name),
                    "the experiment "
                        + experiment.name()
                        + " needs the file "
                        + name
                        + ", which is not in its folder"));
    Map<List<String>, List<String>> byPatterns = new HashMap<>();
    for (CommandStep step : experiment.steps()) {
      if (byPatterns.containsKey(step.files())) {
        byStep.put(step.name(), byPatterns.get(step.files()));
        continue;
      }
      Path folder = requireNonNull(file.orElseThrow().getParent());
      SortedSet<Path> chosen = new TreeSet<>();
      if (step.files().isEmpty()) {
        chosen.addAll(below(folder, installation));
        // A new claim then runs no step again.
        chosen.remove(file.get());
      }
      for (String pattern : step.files()) {
        chosen.addAll(matching(folder, pattern, installation, step));
      }
      chosen.remove(folder);
      chosen.forEach(path -> originals.put(folder.relativize(path).toString(), path));
      List<String> names = chosen.stream().map(path -> folder.relativize(path).toString()).toList();
      byPatterns.put(step.files(), names);
      byStep.put(step.name(), names);
    }
    if (!experiment.workflow().isEmpty()
        && (file.isEmpty() || Path.of(experiment.workflow()).isAbsolute())) {
      Path folder = experiment.workflowFolder(installation);
      for (Path path : below(folder, installation)) {
        originals.put(experiment.workflowName() + "/" + folder.relativize(path), path);
      }
    }
    SortedMap<String, String> checksums = new TreeMap<>();
    for (Map.Entry<String, Path> original : originals.entrySet()) {
      checksums.put(original.getKey(), checksum(original.getValue()));
    }
    return new ExperimentFiles(originals, checksums, byStep);
  }

  private static String checksum(Path file) throws IOException {
    return Files.isDirectory(file) ? FolderView.FOLDER : FileChecksum.withMode(file);
  }

  Path original(String name) {
    return requireNonNull(originals.get(name));
  }

  SortedMap<String, String> checksumsOf(Collection<String> names) {
    SortedMap<String, String> some = new TreeMap<>();
    names.forEach(name -> some.put(name, requireNonNull(checksums.get(name))));
    return some;
  }

  private static List<Path> matching(
      Path folder, String pattern, Installation installation, CommandStep step) throws IOException {
    Path named = folder.resolve(pattern).normalize();
    String place = "the files of step " + step.name() + " name \"" + pattern + "\", which ";
    InputException.require(
        named.startsWith(folder),
        place + "is outside " + folder + "; give such a file as a parameter of type data");
    List<Path> found;
    try {
      PathMatcher glob =
          folder
              .getFileSystem()
              .getPathMatcher("glob:" + (Files.exists(named) ? "**" : folder.relativize(named)));
      found =
          below(Files.exists(named) ? named : folder, installation).stream()
              .filter(path -> glob.matches(folder.relativize(path)))
              .toList();
    } catch (java.util.regex.PatternSyntaxException e) {
      throw new InputException(place + "is not a pattern such as *.py", e);
    }
    InputException.require(!found.isEmpty(), place + "matches no file in " + folder);
    return found;
  }

  /** The files and empty folders in and below a folder, without runs and Triptych's home. */
  private static List<Path> below(Path top, Installation installation) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        top,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          private long bytes;

          private boolean isLeftOut(Path path) {
            return !path.equals(top)
                && (LEFT_OUT.matcher(path.getFileName().toString()).matches()
                    || path.equals(installation.home())
                    || RunContents.isOfARun(path));
          }

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isLeftOut(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure)
              throws IOException {
            if (files.isEmpty() || !files.get(files.size() - 1).startsWith(folder)) {
              files.add(folder);
            }
            return super.postVisitDirectory(folder, failure);
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            InputException.require(
                !(failure instanceof FileSystemLoopException),
                file + " is a link to a folder that holds it; name the files to copy with files:");
            return isLeftOut(file)
                ? FileVisitResult.CONTINUE
                : super.visitFileFailed(file, failure);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isLeftOut(file)) {
              files.add(file);
              bytes += attributes.size();
              InputException.require(
                  files.size() <= MOST_FILES && bytes <= MOST_BYTES,
                  top
                      + " holds over "
                      + MOST_FILES
                      + " files or 1 GB, and every run would copy them; name the scripts with"
                      + " files:, and give large data as a parameter of type data");
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }

  /** Copies the files with these names, and refuses one that is no longer as it was counted. */
  void copy(Collection<String> names, Path target) throws IOException, InterruptedException {
    for (String name : names) {
      Path copy = target.resolve(name);
      Files.createDirectories(requireNonNull(copy.getParent()));
      if (Files.isDirectory(original(name))) {
        Files.createDirectories(copy);
      } else {
        // A jar of the user's may take the place of a link to one of ours.
        Files.deleteIfExists(copy);
        Disk.copy(original(name), copy);
      }
      InputException.require(
          checksum(copy).equals(checksums.get(name)),
          originals.get(name) + " changed while the run was starting; start it again");
    }
  }

  /** The same files in a copy of them all, which later edits do not reach. */
  ExperimentFiles keptIn(Path folder) throws IOException, InterruptedException {
    if (originals.values().stream().allMatch(original -> original.startsWith(folder))) {
      return this;
    }
    // Half a copy would pass for files that the user has changed.
    Path partial = Files.createDirectories(folder.resolveSibling(RunContents.PARTIAL));
    try {
      copy(originals.keySet(), partial);
      Files.move(partial, folder);
    } finally {
      Folders.delete(partial);
    }
    SortedMap<String, Path> copies = new TreeMap<>();
    originals.keySet().forEach(name -> copies.put(name, folder.resolve(name)));
    return new ExperimentFiles(copies, checksums, byStep);
  }
}
