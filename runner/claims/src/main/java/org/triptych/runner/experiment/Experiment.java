package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.system.Installation;

/**
 * An experiment: its steps, parameters, tables and claims.
 *
 * @param language of the text in its tables
 * @param licence of its own files, if it states one
 * @param file the user's experiment file; none for a bundled paper
 * @param workflow the name of a folder in {@code workflows/}, or the path of one elsewhere; empty
 *     where the steps are commands or there are none
 * @param facts the steps' files of {@code fact,value} rows, which conditions can test
 */
public record Experiment(
    String name,
    String paper,
    @Nullable String about,
    Map<String, String> labels,
    @Nullable String language,
    @Nullable String licence,
    @Nullable String file,
    String workflow,
    Setup setup,
    List<CommandStep> steps,
    Map<String, Parameter> parameters,
    List<String> facts,
    List<TableSpec> tables,
    Map<String, Condition> conditions,
    List<Claim> claims,
    List<Headline> headlines,
    List<LayoutSpec> layouts,
    List<ChartSpec> charts,
    List<Finding> findings) {
  public Experiment {
    // Earlier runs have none.
    setup = Objects.requireNonNullElse(setup, Setup.NONE);
    // Also when it is read from a run that somebody else made.
    ExperimentRules.checkNames(name, steps, parameters.keySet(), tables, layouts, charts);
  }

  public TableSpec table(String tableName) {
    return tables().stream()
        .filter(table -> table.name().equals(tableName))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    Spelling.unknown(
                        "table", tableName, tables.stream().map(TableSpec::name).toList())));
  }

  /** Whether a table only backs the means of another, or lists every timing. */
  public boolean holdsSamples(TableSpec table) {
    return tables.stream().anyMatch(means -> table.name().equals(means.samples()))
        || (table.timed() && table.name().equals("samples"));
  }

  /** A name for people, in the experiment's own words where it has them. */
  public String heading(String name) {
    return labels.getOrDefault(name, Column.heading(name));
  }

  public String heading(Column column) {
    return switch (column.role()) {
      case PUBLISHED -> "paper: " + heading(column.of());
      case PREDICTED -> "predicted: " + heading(column.of());
      case HALF_INTERVAL -> heading(column.of()) + ", 95% within";
      default -> heading(column.name());
    };
  }

  /** The value of a key in words. A name with an underscore is also replaced within a phrase. */
  public String label(String value) {
    return labels.getOrDefault(
        value,
        Pattern.compile("\\w+_\\w+")
            .matcher(value)
            .replaceAll(
                name -> Matcher.quoteReplacement(labels.getOrDefault(name.group(), name.group()))));
  }

  public Parameter parameter(String parameterName) {
    FileFault.unlessKnown("parameter", parameterName, parameters.keySet(), "set", parameterName);
    return requireNonNull(parameters.get(parameterName));
  }

  /** What the workflow's properties and output folders are named after. */
  public String workflowName() {
    return workflow.isEmpty() ? name.replace('-', '_') : Path.of(workflow).getFileName().toString();
  }

  public Path workflowFolder(Installation installation) {
    return installation.root().resolve("workflows").resolve(workflow);
  }

  /** The same experiment with these values as its defaults, whatever the profile. */
  public Experiment with(Map<String, String> values) {
    Map<String, Parameter> changed = new LinkedHashMap<>(parameters);
    values.forEach((key, value) -> changed.put(key, parameter(key).with(value)));
    return with(file, workflow, steps, changed);
  }

  /**
   * A parameter's default. The paper's data, where that is a path, counts from the file's folder.
   */
  public String valueFor(String parameterName, Profile profile) {
    Parameter parameter = parameter(parameterName);
    String value = parameter.valueFor(profile);
    return file != null
            && parameter.type() == Parameter.Type.DATA
            && !value.equals(parameter.value())
            && Files.exists(Path.of(file).resolveSibling(value))
        ? Path.of(file).resolveSibling(value).normalize().toString()
        : value;
  }

  /** The same experiment with the default data of these parameters in other places. */
  public Experiment withData(Map<String, String> paths) {
    Map<String, Parameter> changed = new LinkedHashMap<>(parameters);
    paths.forEach((key, path) -> changed.put(key, parameter(key).at(path)));
    return with(file, workflow, steps, changed);
  }

  /** The same experiment with every absolute path of its data parameters changed. */
  public Experiment withEachPath(UnaryOperator<String> change) {
    Map<String, Parameter> changed = new LinkedHashMap<>(parameters);
    changed.replaceAll(
        (key, parameter) ->
            parameter.withEachPath(path -> path.startsWith("/") ? change.apply(path) : path));
    return with(file, workflow, steps, changed);
  }

  /** This experiment's steps and their parameters, judged and shown as a later form of it says. */
  public Experiment judgedAs(Experiment later) {
    later.parameters.forEach(
        (key, parameter) ->
            InputException.require(
                parameters.containsKey(key) || parameter.paper() == null || parameter.effort(),
                "the run had no parameter "
                    + key
                    + ", so nothing shows that it had the paper's value; run the experiment"
                    + " again"));
    Map<String, Parameter> changed = new LinkedHashMap<>(parameters);
    changed.replaceAll(
        (key, parameter) -> parameter.judgedAs(later.parameters.getOrDefault(key, parameter)));
    Map<String, TableSpec> all = new LinkedHashMap<>();
    Stream.concat(later.tables.stream(), tables.stream())
        .forEach(table -> all.putIfAbsent(table.name(), table));
    return new Experiment(
        name,
        later.paper,
        later.about,
        later.labels,
        later.language,
        licence,
        file,
        workflow,
        setup,
        steps,
        changed,
        facts,
        List.copyOf(all.values()),
        later.conditions,
        later.claims,
        later.headlines,
        later.layouts,
        later.charts,
        later.findings);
  }

  /** The same, where every claim also needs these conditions. */
  Experiment needing(Map<String, Condition> more) {
    Map<String, Condition> all = new LinkedHashMap<>(conditions);
    all.putAll(more);
    return new Experiment(
        name,
        paper,
        about,
        labels,
        language,
        licence,
        file,
        workflow,
        setup,
        steps,
        parameters,
        facts,
        tables,
        all,
        claims.stream().map(claim -> claim.needing(more.keySet())).toList(),
        headlines,
        layouts,
        charts,
        findings);
  }

  /** The same experiment, with its file and its workflow in another place. */
  public Experiment movedTo(@Nullable String otherFile, String otherWorkflow) {
    return with(otherFile, otherWorkflow, steps, parameters);
  }

  public Experiment locked(List<String> lock) {
    return new Experiment(
        name,
        paper,
        about,
        labels,
        language,
        licence,
        file,
        workflow,
        setup.locked(lock),
        steps,
        parameters,
        facts,
        tables,
        conditions,
        claims,
        headlines,
        layouts,
        charts,
        findings);
  }

  /** The command of this name, or of which this is a unit; none in a workflow. */
  public Optional<CommandStep> command(String step) {
    return steps.stream().filter(each -> each.name().equals(Unit.stepOf(step))).findFirst();
  }

  public Experiment withSteps(List<CommandStep> others) {
    return with(file, workflow, others, parameters);
  }

  private Experiment with(
      @Nullable String itsFile,
      String itsWorkflow,
      List<CommandStep> itsSteps,
      Map<String, Parameter> itsParameters) {
    return new Experiment(
        name,
        paper,
        about,
        labels,
        language,
        licence,
        itsFile,
        itsWorkflow,
        setup,
        itsSteps,
        itsParameters,
        facts,
        tables,
        conditions,
        claims,
        headlines,
        layouts,
        charts,
        findings);
  }
}
