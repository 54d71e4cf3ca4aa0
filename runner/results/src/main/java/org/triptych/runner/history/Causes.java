package org.triptych.runner.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.DataChoice;
import org.triptych.formats.Checksums;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.printed.TableFile;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;

/** What differs between two runs' data, parameters, code, environments, machines and claims. */
public final class Causes {
  private static final String FILE = "file ";
  private static final String COMMAND = "command of ";

  private final List<Change> changes = new ArrayList<>();

  private Causes() {}

  public static List<Change> between(Provenance before, Provenance after) {
    Causes causes = new Causes();
    causes.add(
        Change.Kind.CODE,
        "",
        "commit",
        before.software().describeCommit(),
        after.software().describeCommit());
    causes.add(Change.Kind.ENVIRONMENT, "", "jdk", before.software().jdk(), after.software().jdk());
    causes.add(
        Change.Kind.ENVIRONMENT, "", "libraries", onlyIn(before, after), onlyIn(after, before));
    causes.add(
        Change.Kind.MACHINE,
        "",
        "hardware",
        before.hardware().describe(),
        after.hardware().describe());
    causes.add(Change.Kind.MACHINE, "", "topology", before.where(), after.where());
    before
        .experiments()
        .forEach(
            first -> after.experiment(first.name()).ifPresent(second -> causes.add(first, second)));
    return causes.changes;
  }

  /** Whether this change is in an experiment's own files or commands. */
  static boolean isOfAScript(Change change) {
    return change.subject().startsWith(FILE) || change.subject().startsWith(COMMAND);
  }

  private static String onlyIn(Provenance one, Provenance other) {
    return one.software().libraries().stream()
        .filter(library -> !other.software().libraries().contains(library))
        .collect(Collectors.joining(" "));
  }

  private void add(ExperimentRecord before, ExperimentRecord after) {
    int known = changes.size();
    // An export does not name the private files, so they cannot be said to have come or gone.
    addEach(
        before.name(),
        FILE,
        briefly(before, after),
        briefly(after, before),
        file -> FileKinds.of(file, after.definition()));
    addEach(before.name(), COMMAND, commands(before), commands(after), step -> Change.Kind.CODE);
    if (changes.size() == known && !lacksFiles(before) && !lacksFiles(after)) {
      add(Change.Kind.CODE, before.name(), "jars", brief(before.code()), brief(after.code()));
    }
    before
        .outside()
        .forEach(
            (path, checksum) ->
                add(
                    FileKinds.of(path, after.definition()),
                    before.name(),
                    FILE + path,
                    brief(checksum),
                    brief(after.outside().getOrDefault(path, checksum))));
    // The paper's table may lie among the steps' files, and is told row by row as part of the
    // claim.
    after.definition().tables().stream()
        .flatMap(table -> Stream.ofNullable(table.published()))
        .flatMap(paper -> Stream.ofNullable(paper.file()))
        .map(file -> FILE + Path.of(TableFile.fileOf(file)).normalize())
        .forEach(
            subject ->
                changes.removeIf(
                    change ->
                        change.subject().equals(subject)
                            && change.experiment().equals(after.name())));
    changes.addAll(ofVersions(before, after));
    changes.addAll(ClaimEdits.between(before.definition(), after.definition()));
    Stream.concat(
            before.parameters().values().keySet().stream(),
            after.parameters().values().keySet().stream())
        .distinct()
        .forEach(
            name -> {
              if (!before.data().containsKey(name) && !after.data().containsKey(name)) {
                add(
                    Change.Kind.PARAMETER,
                    before.name(),
                    name,
                    before.parameters().values().getOrDefault(name, ""),
                    after.parameters().values().getOrDefault(name, ""));
              } else if (!sameData(before, after, name)) {
                add(Change.Kind.DATA, before.name(), name, data(before, name), data(after, name));
              }
            });
  }

  private void addEach(
      String experiment,
      String prefix,
      Map<String, String> before,
      Map<String, String> after,
      Function<String, Change.Kind> kind) {
    Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .forEach(
            name ->
                add(
                    kind.apply(name),
                    experiment,
                    prefix + name,
                    before.getOrDefault(name, ""),
                    after.getOrDefault(name, "")));
  }

  /**
   * How the programs and packages differ. A run knows them only of the steps that it has run, so
   * what only one knows counts only where both ran its language.
   */
  public static List<Change> ofVersions(ExperimentRecord before, ExperimentRecord after) {
    Causes causes = new Causes();
    Function<ExperimentRecord, String> lock =
        run -> brief(Checksums.sha256(String.join("\n", run.definition().setup().lock())));
    if (Stream.of(before, after).noneMatch(run -> run.definition().setup().lock().isEmpty())) {
      causes.add(
          Change.Kind.ENVIRONMENT,
          before.name(),
          "conda lock",
          lock.apply(before),
          lock.apply(after));
    }
    before
        .programs()
        .forEach(
            (name, version) ->
                causes.add(
                    Change.Kind.ENVIRONMENT,
                    before.name(),
                    "program " + name,
                    version,
                    after.programs().getOrDefault(name, version)));
    Stream.concat(before.packages().keySet().stream(), after.packages().keySet().stream())
        .distinct()
        .filter(
            name ->
                Stream.of(before, after)
                    .allMatch(run -> run.packages().containsKey(name.split(" ")[0])))
        .forEach(
            name ->
                causes.add(
                    Change.Kind.ENVIRONMENT,
                    before.name(),
                    (name.contains(" ") ? "package " : "") + name,
                    before.packages().getOrDefault(name, ""),
                    after.packages().getOrDefault(name, "")));
    // What is missing or has another version matters more than what is new.
    causes.changes.sort(
        Comparator.comparing((Change change) -> change.before().isEmpty())
            .thenComparing(change -> change.after().isEmpty()));
    return causes.changes;
  }

  /** Whether it is an export that left private files out. */
  private static boolean lacksFiles(ExperimentRecord run) {
    return run.privateFiles().keySet().stream().anyMatch(name -> name.startsWith("/"));
  }

  private static Map<String, String> briefly(ExperimentRecord run, ExperimentRecord other) {
    Map<String, String> brief = new TreeMap<>(run.files());
    if (lacksFiles(other)) {
      brief.keySet().removeAll(run.privateFiles().keySet());
    }
    brief.replaceAll((file, checksum) -> brief(checksum));
    return brief;
  }

  private static Map<String, String> commands(ExperimentRecord experiment) {
    return experiment.definition().steps().stream()
        .collect(Collectors.toMap(CommandStep::name, CommandStep::run));
  }

  static boolean sameData(ExperimentRecord before, ExperimentRecord after, String parameter) {
    DataChoice first = before.data().get(parameter);
    DataChoice second = after.data().get(parameter);
    return first == null ? second == null : second != null && first.hasContentOf(second);
  }

  private static String data(ExperimentRecord experiment, String parameter) {
    DataChoice choice = experiment.data().get(parameter);
    return choice == null ? "absent" : choice.title() + " (" + brief(choice.sha256()) + ")";
  }

  private static String brief(String checksum) {
    return checksum.substring(0, Math.min(checksum.length(), 10));
  }

  private void add(
      Change.Kind kind, String experiment, String subject, String before, String after) {
    if (!before.equals(after)) {
      changes.add(Change.of(kind, experiment, subject, before, after));
    }
  }
}
