package org.triptych.runner.results;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.DataChoice;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.printed.TableFile;

/**
 * One experiment's settings, seeds among them, and its data by parameter.
 *
 * @param swept the parameters that took several values
 * @param code a checksum of the jars, files and commands that its steps ran
 * @param files a checksum of each file of the user's that its steps got
 * @param privateFiles those that an export leaves out, each with the reason; in an export, /1, /2
 *     and so on stand for their names
 * @param outside by path, a checksum of each file and folder elsewhere that its commands name; none
 *     in an export
 * @param programs the version of each program that its commands start
 * @param packages the versions of the Python and R that they ran, and of all their packages
 * @param inputs by table, the parameters that it depends on
 * @param roles by table, its columns that are not plain measured ones
 */
public record ExperimentRecord(
    String name,
    Settings parameters,
    List<String> swept,
    Map<String, DataChoice> data,
    String code,
    Map<String, String> files,
    Map<String, String> privateFiles,
    Map<String, String> outside,
    Map<String, String> programs,
    Map<String, String> packages,
    Map<String, List<String>> inputs,
    Map<String, List<Column>> roles,
    Experiment definition) {
  /** By parameter, the path of each data file that is the user's own. */
  public Map<String, Path> ownData() {
    return data.keySet().stream()
        .filter(key -> requireNonNull(data.get(key)).name().equals(DataChoice.OWN))
        .collect(Collectors.toMap(key -> key, key -> Path.of(parameters.get(key))));
  }

  /** A path from the experiment's folder on, or only the name of a file that lies elsewhere. */
  public String insideItsFolder(Path path) {
    Path folder = definition.file() == null ? null : Path.of(definition.file()).getParent();
    return (folder != null && path.startsWith(folder)
            ? folder.relativize(path)
            : path.isAbsolute() ? path.getFileName() : path)
        .toString();
  }

  public ExperimentRecord {
    // The name becomes a part of paths, and the record may come from anyone.
    InputException.require(
        name.equals(definition.name()),
        "the experiment " + name + " has the definition of " + definition.name());
  }

  /** The same record with other paths for some of its data, its file and its workflow. */
  public ExperimentRecord with(Map<String, String> paths, @Nullable String file, String workflow) {
    return with(
        parameters.with(new Settings(paths)),
        roles,
        definition.withData(paths).movedTo(file, workflow));
  }

  public ExperimentRecord with(Experiment other) {
    return with(parameters, roles, other);
  }

  public ExperimentRecord withRoles(Map<String, List<Column>> others) {
    return with(parameters, others, definition);
  }

  private ExperimentRecord with(
      Settings values, Map<String, List<Column>> itsRoles, Experiment itsDefinition) {
    return new ExperimentRecord(
        name,
        values,
        swept,
        data,
        code,
        files,
        privateFiles,
        outside,
        programs,
        packages,
        inputs,
        itsRoles,
        itsDefinition);
  }

  public ExperimentRecord withFiles(
      Map<String, String> checksums, Map<String, String> leftOut, Map<String, String> elsewhere) {
    return new ExperimentRecord(
        name,
        parameters,
        swept,
        data,
        code,
        checksums,
        leftOut,
        elsewhere,
        programs,
        packages,
        inputs,
        roles,
        definition);
  }

  public ExperimentRecord withVersions(
      Map<String, String> ofPrograms, Map<String, String> ofPackages) {
    return new ExperimentRecord(
        name,
        parameters,
        swept,
        data,
        code,
        files,
        privateFiles,
        outside,
        ofPrograms,
        ofPackages,
        inputs,
        roles,
        definition);
  }

  /** What the judge is told of one point of its sweep. */
  public Plan plan(Settings point, Provenance run, List<Provenance.StepRecord> steps) {
    Topology topology = run.topologyOf(name);
    return new Plan(
        definition,
        run.profile(),
        parameters.with(point),
        point,
        new Plan.Nodes(
            topology.label(),
            topology.nodes(),
            topology.independentNodes(),
            topology.isScaleModel()),
        data,
        inputs,
        steps.stream()
            .filter(step -> step.experiment().equals(name) && step.setting().equals(point.label()))
            .flatMap(step -> Stream.ofNullable(step.failure()))
            .toList());
  }

  /**
   * The names of the files in the run's copy: those that steps got, its own file and its workflow.
   */
  public SortedSet<String> keptFiles() {
    SortedSet<String> names = new TreeSet<>(files.keySet());
    definition.tables().stream()
        .flatMap(table -> Stream.ofNullable(table.published()))
        .flatMap(paper -> Stream.ofNullable(paper.file()))
        .forEach(paper -> names.add(Path.of(TableFile.fileOf(paper)).normalize().toString()));
    if (definition.file() != null) {
      names.add(String.valueOf(Path.of(definition.file()).getFileName()));
    }
    if (!definition.workflow().isEmpty()) {
      names.add(definition.workflowName() + "/workflow.xml");
    }
    // The record may come from anyone.
    names.removeIf(name -> name.startsWith("/") || ("/" + name + "/").contains("/../"));
    return names;
  }

  /** Whether its name alone finds it. Format 1 did not record a user's file. */
  public boolean bundled() {
    return definition.file() == null && definition.workflow().equals(name);
  }

  /** The experiment's tables, after the one of facts about its data. */
  public List<TableSpec> tables() {
    return Stream.concat(Stream.of(TableSpec.FACTS), definition.tables().stream()).toList();
  }
}
