package org.triptych.runner.reuse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.FileChecksum;
import org.triptych.data.FolderChecksum;
import org.triptych.documents.Documents;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.shell.FolderView;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** Finished steps' outputs, each under a key made of all that went into it. */
public record StepStore(Path folder) {
  public static final int FORMAT = 2;
  private static final String RECORD = "step.json";

  /**
   * A stored step.
   *
   * @param ingredients what went into it: code, parameters and checksums of inputs
   * @param checksum of its output
   * @param changes what became of the files that it wrote or deleted in the experiment's folder
   * @param oozieJob none for a command
   * @param boundTo the number of the working folder that its files name, if they do
   */
  public record Entry(
      int format,
      String workflow,
      String step,
      Map<String, String> ingredients,
      String checksum,
      Map<String, String> changes,
      Environment environment,
      String run,
      @Nullable String oozieJob,
      String made,
      double seconds,
      @Nullable Integer boundTo) {
    public Entry {
      // Format 1 has none.
      environment = Objects.requireNonNullElse(environment, Environment.UNKNOWN);
    }

    /** A checksum of all that later steps can see of it. */
    public String result() {
      return changes.isEmpty() ? checksum : Checksums.sha256(checksum + new TreeMap<>(changes));
    }

    public String key() {
      return keyOf(workflow, step, ingredients);
    }
  }

  public static StepStore of(Installation installation) {
    return new StepStore(installation.home().resolve("steps"));
  }

  static String keyOf(String workflow, String step, Map<String, String> ingredients) {
    return startOfKeys(workflow, step)
        + // Each text follows its length, so that no two sets of ingredients read alike.
        Checksums.sha256(
                new TreeMap<>(ingredients)
                    .entrySet().stream()
                        .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                        .map(text -> text.length() + ":" + text)
                        .collect(Collectors.joining()))
            .substring(0, 32);
  }

  public Path output(Entry entry) {
    return folder.resolve(entry.key()).resolve("output");
  }

  /** The files that it wrote into the experiment's folder. */
  public Path changedFiles(Entry entry) {
    return folder.resolve(entry.key()).resolve("changes");
  }

  /** The folder of every stored step, whole or not. */
  List<Path> places() throws IOException {
    return Folders.list(folder).stream()
        .filter(place -> place.toString().matches("(?s).*-[0-9a-f]{32}"))
        .toList();
  }

  public Path log(Entry entry) {
    return folder.resolve(entry.key()).resolve("step.log");
  }

  /** The record is written last, so an entry that was cut short has none. */
  Optional<Entry> find(String key) {
    try {
      return Optional.of(
              Documents.readStored(folder.resolve(key).resolve(RECORD), Entry.class, FORMAT))
          .filter(entry -> entry.key().equals(key));
    } catch (InputException absentOrDamaged) {
      return Optional.empty();
    }
  }

  boolean isIntact(Entry entry) throws IOException {
    for (Map.Entry<String, String> change : entry.changes().entrySet()) {
      Path file = changedFiles(entry).resolve(change.getKey());
      if (FolderView.isFile(change.getValue())
          && !(Files.isRegularFile(file)
              && FileChecksum.withMode(file).equals(change.getValue()))) {
        return false;
      }
    }
    return Files.isDirectory(output(entry))
        && FolderChecksum.of(output(entry)).equals(entry.checksum());
  }

  /** All that are stored for one step, of those with these {@link #keys}. */
  List<Entry> entries(NavigableSet<String> keys, String workflow, String step) {
    String start = startOfKeys(workflow, step);
    return keys.subSet(start, start + Character.MAX_VALUE).stream()
        .flatMap(key -> find(key).stream())
        .filter(entry -> entry.step().equals(step))
        .toList();
  }

  NavigableSet<String> keys() throws IOException {
    return Folders.list(folder).stream()
        .map(path -> path.getFileName().toString())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String startOfKeys(String workflow, String step) {
    return workflow + "-" + step.replace('/', '@') + "-";
  }

  /** Removes those of these steps that were made by the run with this id. */
  public void discard(List<Provenance.StepRecord> steps, String run) throws IOException {
    for (String key : steps.stream().flatMap(step -> Stream.ofNullable(step.key())).toList()) {
      if (find(key).filter(entry -> entry.run().equals(run)).isPresent()) {
        Folders.delete(folder.resolve(key));
      }
    }
  }

  public void save(Entry entry, Path output, Path changedFiles, Path log) throws IOException {
    Path place = Folders.createPrivate(folder).resolve(entry.key());
    Files.deleteIfExists(place.resolve(RECORD));
    Folders.delete(place);
    Folders.link(output, output(entry));
    if (!entry.changes().isEmpty()) {
      Folders.link(changedFiles, changedFiles(entry));
    }
    if (Files.exists(log)) {
      Files.copy(log, log(entry));
    }
    Documents.write(place.resolve(RECORD), entry);
  }
}
