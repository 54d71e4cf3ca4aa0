package org.triptych.runner.run;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.data.DataFinder;
import org.triptych.formats.Checksums;
import org.triptych.runner.conda.CondaEnvironment;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Setup;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.shell.NamedFiles;
import org.triptych.system.Folders;
import org.triptych.system.Programs;

/**
 * All that a sweep point's steps receive. The same list is given to them and hashed for reuse, so
 * nothing can reach a step without counting.
 */
final class StepInputs {
  /** Prefixes the properties that name the paper's own tables. */
  private static final String PUBLISHED = "published_";

  private final SweepPoint point;
  private final Map<String, Input> properties = new LinkedHashMap<>();

  /** A job property. */
  private sealed interface Input {
    /** What the user calls it. */
    String label();

    /** What counts for reuse. */
    String content();
  }

  private record Value(String label, String content) implements Input {}

  /** Reaches a step as a file, and so never passes through Oozie's XML. */
  private record Text(String label, String text) implements Input {
    @Override
    public String content() {
      return text.length() <= 20 ? text : Checksums.sha256(text);
    }
  }

  /** Reaches a step as a link. Where there is no data, the step finds no file. */
  private record Data(String label, Optional<DataFinder.Found> found) implements Input {
    @Override
    public String content() {
      return found.map(data -> data.choice().sha256() + ending(data.path())).orElse("absent");
    }
  }

  StepInputs(SweepPoint point) throws IOException {
    this.point = point;
    String prefix = point.code().name() + "_";
    point
        .run()
        .properties(point.resolved().name())
        .forEach((name, value) -> properties.put(name, new Value(name, value)));
    point
        .settings()
        .values()
        .forEach(
            (name, value) -> {
              Optional<DataFinder.Found> data =
                  Optional.ofNullable(point.resolved().data().get(name));
              switch (point.experiment().parameter(name).type()) {
                case DATA -> {
                  properties.put(prefix + name, new Data(name, data));
                  properties.put(
                      prefix + name + "_name",
                      new Value(
                          "the name of " + name,
                          data.map(found -> found.choice().name()).orElse("absent")));
                }
                case TEXT -> properties.put(prefix + name, new Text(name, value));
                default -> properties.put(prefix + name, new Value(name, value));
              }
            });
    for (TableSpec table : point.experiment().tables()) {
      StringWriter text = new StringWriter();
      if (table.published() != null) {
        (table.published().file() == null
                ? table.published().toTable()
                : table.published().layout().toResultTable(table.name()))
            .write(text);
      }
      properties.put(
          prefix + PUBLISHED + table.name(),
          new Text("the paper's table " + table.name(), text.toString()));
    }
  }

  /** Readers tell a file's form and compression by these. */
  private static String ending(Path file) {
    Matcher ending =
        Pattern.compile("(\\.[A-Za-z0-9]+){1,2}$").matcher(file.getFileName().toString());
    return !Files.isDirectory(file) && ending.find() ? ending.group() : "";
  }

  /** A command gets those that it takes, as variables; an action gets those that it names. */
  List<String> parametersOf(Step step) {
    return point.settings().values().keySet().stream()
        .filter(
            name ->
                point
                    .command(step)
                    .map(command -> command.gets(name))
                    .orElse(step.properties().contains(point.code().name() + "_" + name)))
        .toList();
  }

  /** By what the user calls it, the content of all that a step receives but other steps' output. */
  Map<String, String> contentOf(Step step) throws IOException {
    ExperimentCode code = point.code();
    Map<String, String> content = new LinkedHashMap<>();
    Optional<CommandStep> command = point.command(step);
    content.put("the code", code.checksum());
    content.put(
        command.isPresent() ? "its command" : "its action", Checksums.sha256(step.definition()));
    Stream.concat(
            step.properties().stream().sorted(),
            parametersOf(step).stream().map(name -> code.name() + "_" + name))
        .flatMap(name -> Stream.ofNullable(properties.get(name)))
        .forEach(input -> content.put(input.label(), input.content()));
    code.files()
        .checksumsOf(code.filesOf(step))
        .forEach(
            (file, checksum) ->
                content.put(
                    (file.endsWith(".jar") ? "the code in " : "the file ") + file, checksum));
    content.putAll(namedBy(step).checksums());
    Setup setup = point.experiment().setup();
    command.ifPresent(any -> content.putAll(point.unit(step).values().values()));
    command
        .filter(own -> !own.makes().isEmpty())
        .ifPresent(own -> content.put("its makes", Checksums.sha256(own.makes().toString())));
    Stream.ofNullable(setup.conda())
        .forEach(
            any ->
                content.put(
                    "the environment",
                    code.conda()
                        .map(installed -> installed.lock().checksum())
                        .orElse("not installed yet")));
    if (!setup.patches().isEmpty()) {
      content.put(
          "the patches",
          Checksums.sha256(
              setup.patches().stream().map(code.files().checksums()::get).toList().toString()));
    }
    // A value may be a secret, so only its checksum is stored.
    for (String name : command.map(CommandStep::env).orElse(List.of())) {
      content.put(
          "the variable " + name,
          Checksums.sha256(name + Optional.ofNullable(System.getenv(name))));
    }
    return content;
  }

  NamedFiles namedBy(Step step) throws IOException {
    if (point.command(step).isEmpty()) {
      return NamedFiles.inAction(step.definition());
    }
    Map<String, String> known = new HashMap<>(System.getenv());
    known.putAll(point.settingsOf(step).values());
    // These count in other ways, or have another value in the step.
    Stream.of(
            point.resolved().data().keySet(),
            step.reads().stream().map(Unit::stepOf).distinct().toList(),
            List.of(CommandStep.OUT, "PATH", "PWD", "OLDPWD"))
        .forEach(names -> names.forEach(known::remove));
    Map<String, Path> own = new HashMap<>();
    point.code().filesOf(step).forEach(file -> own.put(file, point.code().files().original(file)));
    return NamedFiles.inLine(
        step.definition(),
        known,
        own,
        point.code().conda().map(CondaEnvironment::path).orElse(Programs.path()));
  }

  /**
   * A command's parameters. Its data gets new links in this folder, whatever became of the last.
   */
  Map<String, String> variables(Step step, Path folder) throws IOException {
    Folders.delete(folder);
    Files.createDirectories(folder);
    Map<String, String> variables = new HashMap<>(point.settingsOf(step).values());
    for (Map.Entry<String, Input> property : properties.entrySet()) {
      if (property.getValue() instanceof Data data) {
        variables.put(
            data.label(),
            data.found().isEmpty()
                ? ""
                : link(folder, property.getKey(), data.found().get()).toString());
      }
    }
    variables.keySet().retainAll(parametersOf(step));
    return variables;
  }

  private static Path link(Path folder, String property, DataFinder.Found data) throws IOException {
    return Files.createSymbolicLink(folder.resolve(property + ending(data.path())), data.path());
  }

  /** Lays a workflow's inputs out in a folder, and returns the job's properties. */
  Map<String, String> stage(Path folder, Site site, Workspace workspace) throws IOException {
    Map<String, String> staged = new HashMap<>();
    Files.createDirectories(folder);
    for (Map.Entry<String, Input> property : properties.entrySet()) {
      Path place = folder.resolve(property.getKey());
      String value = property.getValue().content();
      if (property.getValue() instanceof Text text) {
        value = site.publish(Files.writeString(place, text.text()));
      } else if (property.getValue() instanceof Data data && data.found().isPresent()) {
        value = site.publish(link(folder, property.getKey(), data.found().get()));
        workspace.standsFor(value, data.found().get().path());
      } else if (property.getValue() instanceof Data) {
        value = site.publish(place);
      }
      staged.put(property.getKey(), value);
    }
    return staged;
  }
}
