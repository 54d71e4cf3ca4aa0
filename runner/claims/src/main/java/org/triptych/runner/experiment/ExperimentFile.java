package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;
import org.triptych.system.Installation;

/**
 * An experiment as its file has it.
 *
 * @param format the version of this kind of file: 1
 * @param name names the experiment in results; by default the file's name
 * @param paper the paper's authors and title
 * @param about what the paper is about, in one sentence
 * @param labels words for the report, by the name of a column or the value of a key
 * @param language of the text in its tables, as a tag such as zh
 * @param licence of the experiment's own files, for its crate: an SPDX id such as CC-BY-4.0, or a
 *     URL
 * @param order a bundled paper's place among the others
 * @param base a bundled paper whose workflow, parameters, tables and conditions this one takes
 * @param set new values for those parameters
 * @param environment the software that the steps need
 * @param patches files of changes to the code, as diff -u or git diff writes them; they are applied
 *     to each step's copy
 * @param steps the commands that make the tables
 * @param files the files, folders or patterns that the steps get; by default this file's whole
 *     folder
 * @param workflow instead of steps, a folder with an Oozie workflow.xml
 * @param module for a bundled paper, the folder of the Maven module that holds its steps
 * @param parameters the settings that --set can change, by name
 * @param facts the steps' files of fact,value rows, which conditions can test
 * @param tables the results
 * @param conditions what a claim may need of a run, by name
 * @param claims what the paper says, and how to test it
 * @param headlines the two to four things that the paper says it found
 * @param layouts the tables as the paper sets them out
 * @param charts charts of the tables
 * @param findings sentences for the top of the report; the first that the run can fill is shown
 */
public record ExperimentFile(
    @JsonProperty(required = true) int format,
    @Nullable String name,
    @Nullable String paper,
    @Nullable String about,
    Map<String, String> labels,
    @Nullable String language,
    @Nullable String licence,
    @Nullable Integer order,
    @JsonProperty("extends") @Nullable String base,
    Map<String, String> set,
    @Nullable Software environment,
    List<String> patches,
    List<CommandStep> steps,
    List<String> files,
    @Nullable String workflow,
    @Nullable String module,
    Map<String, Parameter> parameters,
    List<String> facts,
    List<TableSpec> tables,
    Map<String, Condition> conditions,
    List<Claim> claims,
    List<Headline> headlines,
    List<LayoutSpec> layouts,
    List<ChartSpec> charts,
    List<Finding> findings) {
  private static final int FORMAT = 1;

  /**
   * The software that steps need.
   *
   * @param conda a file such as environment.yml, which lists channels and packages
   */
  public record Software(@JsonProperty(required = true) String conda) {}

  /**
   * Reads the bundled paper of this name, the file at this path, or the {@code experiment.yaml} in
   * this folder.
   *
   * @param dataSets the names that a data parameter may give instead of a path
   */
  public static Experiment read(
      Installation installation, String nameOrPath, Collection<String> dataSets)
      throws IOException {
    return read(installation, nameOrPath, dataSets, true);
  }

  /** The same for judging alone, which needs none of the data. */
  public static Experiment readToJudge(
      Installation installation, String nameOrPath, Collection<String> dataSets)
      throws IOException {
    return read(installation, nameOrPath, dataSets, false);
  }

  private static Experiment read(
      Installation installation, String nameOrPath, Collection<String> dataSets, boolean needsData)
      throws IOException {
    Papers papers = new Papers(installation);
    Path given = papers.file(nameOrPath).orElse(Path.of(nameOrPath));
    if (!Files.exists(given) && nameOrPath.matches("[\\w-]+")) {
      throw new InputException(Spelling.unknown("paper", nameOrPath, papers.names()));
    }
    Path file = Files.isDirectory(given) ? given.resolve("experiment.yaml") : given;
    Source source = Source.of(file);
    try {
      return Documents.read(source, ExperimentFile.class)
          .resolve(installation, file.toAbsolutePath().normalize(), dataSets, needsData);
    } catch (FileFault fault) {
      throw fault.in(source);
    }
  }

  /** The nearest to this text that an experiment can be named. */
  public static String nameLike(String text) {
    return text.replaceAll("[^\\w-]", "_").replaceFirst("^(?![A-Za-z])", "x");
  }

  private Experiment resolve(
      Installation installation, Path file, Collection<String> dataSets, boolean needsData)
      throws IOException {
    FileFault.unless(
        format == FORMAT,
        "this Triptych reads experiment files of format " + FORMAT + ", not " + format,
        "format");
    FileFault.unless(
        workflow == null || steps.isEmpty(), "give either steps or a workflow", "workflow");
    String ownName =
        name != null ? name : nameLike(file.getFileName().toString().replaceFirst("\\.\\w+$", ""));
    ExperimentRules.checkNames(ownName, steps, parameters.keySet(), tables, layouts, charts);
    Experiment experiment =
        base == null
            ? new Experiment(
                ownName,
                paper == null ? ownName : paper,
                about,
                labels,
                language,
                licence,
                steps.isEmpty()
                        && new Papers(installation).file(ownName).filter(file::equals).isPresent()
                    ? null
                    : file.toString(),
                steps.isEmpty() ? workflow(installation, file, ownName) : "",
                setup(file, needsData),
                StepOrder.of(steps).stream().map(step -> step.withFilesByDefault(files)).toList(),
                parameters,
                facts,
                withPublishedFiles(file),
                conditions,
                claims,
                headlines,
                layouts,
                charts,
                findings)
            : new Extension(parent(installation, base, dataSets), this).merge(ownName, file);
    ExperimentRules.checkReferences(experiment);
    Map<String, String> paths = new LinkedHashMap<>();
    experiment
        .with(set)
        .parameters()
        .forEach(
            (key, parameter) -> {
              String block = set.containsKey(key) ? "set" : "parameters";
              try {
                parameter.values(key, parameter.value());
                parameter.values(key, parameter.valueFor(Profile.PAPER));
              } catch (InputException e) {
                throw new FileFault(String.valueOf(e.getMessage()), block, key, "value");
              }
              if (parameter.type() == Parameter.Type.DATA
                  && !dataSets.contains(parameter.value())) {
                Path data = file.resolveSibling(parameter.value()).normalize();
                FileFault.unless(
                    !needsData || Files.exists(data),
                    data + " does not exist, and no data set is named " + parameter.value(),
                    block,
                    key,
                    "value");
                paths.put(key, data.toString());
              }
            });
    return experiment
        .with(set)
        .withData(paths)
        .needing(base == null || claims.isEmpty() ? papersValues(experiment) : Map.of());
  }

  /**
   * {@code set} replaces a parameter's value under every profile, so a condition keeps the paper's.
   */
  private Map<String, Condition> papersValues(Experiment experiment) {
    Map<String, Condition> unmet = new LinkedHashMap<>();
    set.forEach(
        (key, value) -> {
          Parameter parameter = experiment.parameter(key);
          String papers = parameter.valueFor(Profile.PAPER);
          if (!parameter.values(key, value).stream()
              .allMatch(each -> parameter.isAsInThePaper(key, each))) {
            unmet.put(
                "papers_" + key,
                new Condition(
                    key,
                    Literal.text(parameter.values(key, papers).get(0)),
                    null,
                    null,
                    "the paper has " + key + "=" + papers + "; leave it out of set"));
          }
        });
    return unmet;
  }

  private Experiment parent(Installation installation, String baseName, Collection<String> dataSets)
      throws IOException {
    FileFault.unlessKnown("paper", baseName, new Papers(installation).names(), "extends");
    FileFault.unless(
        workflow == null && steps.isEmpty(),
        "a file that extends a paper runs that paper's steps",
        workflow == null ? "steps" : "workflow");
    return read(installation, baseName, dataSets);
  }

  /** Empty for a file that only judges tables. */
  private String workflow(Installation installation, Path file, String ownName) {
    String given = workflow == null ? ownName : workflow;
    if (given.matches("\\w+")
        && Files.exists(installation.root().resolve("workflows/" + given + "/workflow.xml"))) {
      return given;
    }
    Path folder = file.resolveSibling(given).normalize();
    if (!Files.exists(folder.resolve("workflow.xml"))) {
      FileFault.unless(
          workflow == null, "there is no " + folder.resolve("workflow.xml"), "workflow");
      return "";
    }
    FileFault.unless(
        folder.getFileName().toString().matches("[A-Za-z]\\w*"),
        "a workflow's folder needs a name of letters, digits and _",
        "workflow");
    return folder.toString();
  }

  /** They are read now, so that a fault in one shows before any step runs. */
  List<TableSpec> withPublishedFiles(Path file) {
    return tables.stream()
        .map(
            table ->
                table.published() == null
                    ? table
                    : table.withPublished(table.published().readBeside(file)))
        .toList();
  }

  Setup setup(Path file, boolean toRun) {
    Setup setup =
        new Setup(
            environment == null ? null : Path.of(environment.conda).normalize().toString(),
            List.of(),
            patches.stream().map(patch -> Path.of(patch).normalize().toString()).toList());
    for (String name : setup.files()) {
      String key = name.equals(setup.conda()) ? "environment" : "patches";
      FileFault.unless(!steps.isEmpty(), key + " is for an experiment with steps", key);
      FileFault.unless(
          StepRules.isInside(name) && (!toRun || Files.isRegularFile(file.resolveSibling(name))),
          "there is no file " + name + " in this file's folder",
          key);
    }
    return setup;
  }
}
