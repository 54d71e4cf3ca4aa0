package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figures;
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
    List<CommandStep> steps,
    Map<String, Parameter> parameters,
    List<String> facts,
    List<TableSpec> tables,
    Map<String, Condition> conditions,
    List<Claim> claims,
    List<Headline> headlines,
    List<ChartSpec> charts,
    List<Finding> findings) {
  public Experiment {
    // Also when it is read from a run that somebody else made.
    ExperimentRules.checkNames(name, steps, parameters.keySet(), tables, charts);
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

  /** A column's name for people, in the experiment's own words where it has them. */
  public String heading(String column) {
    String plain = column.replaceFirst("^(paper|predicted)_", "").replaceFirst("_ci$", "");
    return (column.startsWith("paper_")
            ? "paper: "
            : column.startsWith("predicted_") ? "predicted: " : "")
        + labels.getOrDefault(plain, Figures.heading(plain))
        + (column.endsWith("_ci") ? ", 95% within" : "");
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

  /** The same experiment, with its file and its workflow in another place. */
  public Experiment movedTo(@Nullable String otherFile, String otherWorkflow) {
    return with(otherFile, otherWorkflow, steps, parameters);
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
        itsSteps,
        itsParameters,
        facts,
        tables,
        conditions,
        claims,
        headlines,
        charts,
        findings);
  }
}
