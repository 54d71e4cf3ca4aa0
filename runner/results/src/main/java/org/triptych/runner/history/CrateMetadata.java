package org.triptych.runner.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.data.Catalogue;
import org.triptych.data.DataChoice;
import org.triptych.data.DataSet;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.report.Pictures;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;

/** The JSON-LD of a crate, after the Workflow Run Crate profile 0.5. */
final class CrateMetadata {
  private static final String WORKFLOW_CRATE = "https://w3id.org/workflowhub/workflow-ro-crate/1.0";

  private final Run run;

  private final Catalogue catalogue;
  private final List<String> files;
  private final Set<String> described = new HashSet<>();
  private final ObjectNode document = JsonNodeFactory.instance.objectNode();
  private final ArrayNode graph = JsonNodeFactory.instance.arrayNode();

  CrateMetadata(Run run, Catalogue catalogue, List<String> files) {
    this.run = run;

    this.catalogue = catalogue;
    this.files = files;
  }

  ObjectNode document() {
    document
        .putArray("@context")
        .add("https://w3id.org/ro/crate/1.1/context")
        .add("https://w3id.org/ro/terms/workflow-run/context");
    document.set("@graph", graph);
    ObjectNode descriptor =
        entity(RunFolder.CRATE_METADATA, "CreativeWork", "The crate's metadata");
    link(descriptor, "about", "./");
    List.of("https://w3id.org/ro/crate/1.1", WORKFLOW_CRATE)
        .forEach(id -> append(descriptor, "conformsTo", id));
    ObjectNode root = root();
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      ObjectNode workflow = workflow(experiment);
      ObjectNode action = action(experiment);
      append(root, "mentions", action.get("@id").asText());
      parameters(experiment, workflow, action);
      filesOf(experiment, workflow, action);
    }
    for (String file : files) {
      append(root, "hasPart", asId(file));
      if (isResult(file)) {
        String type =
            file.endsWith(".csv")
                ? "text/csv"
                : file.endsWith(".html")
                    ? "text/html"
                    : Pictures.isPicture(file) ? Pictures.typeOf(file) : "application/json";
        link(
            entity(asId(file), "File", file).put("encodingFormat", type),
            "exampleOfWork",
            "#output/" + asId(file));
        entity("#output/" + asId(file), "FormalParameter", file).put("additionalType", "File");
      }
    }
    return document;
  }

  /** The file that says what an experiment runs: its Oozie workflow, or else its own file. */
  static String workflowOf(ExperimentRecord experiment) {
    Experiment definition = experiment.definition();
    return definition.steps().isEmpty()
        ? "workflows/" + experiment.name() + "/workflow.xml"
        : ownFiles(experiment) + Path.of(String.valueOf(definition.file())).getFileName();
  }

  private static String ownFiles(ExperimentRecord experiment) {
    return RunFolder.AS_RUN + "/" + experiment.name() + "/files/";
  }

  private static boolean isResult(String file) {
    return !file.startsWith(RunFolder.AS_RUN + "/") && !file.startsWith("workflows/");
  }

  private void filesOf(ExperimentRecord experiment, ObjectNode workflow, ObjectNode action) {
    for (String file : files) {
      if (file.startsWith(ownFiles(experiment)) && !file.equals(workflowOf(experiment))) {
        license(
            entity(asId(file), "File", file)
                .put("description", "A file of the experiment, as it was when it ran"),
            experiment.definition().licence());
        append(action, "object", asId(file));
      } else if (run.folder().path().resolve(file).equals(run.folder().lockOf(experiment.name()))) {
        entity(asId(file), "File", file)
            .put("description", "The builds of the conda packages that the steps ran with")
            .put("encodingFormat", "text/plain");
        append(action, "object", asId(file));
      } else if (isResult(file)
          && (!file.startsWith("tables/")
              || file.startsWith("tables/" + experiment.name() + "_"))) {
        append(workflow, "output", "#output/" + asId(file));
        append(action, "result", asId(file));
      }
    }
  }

  private void license(ObjectNode work, @Nullable String licence) {
    if (licence != null && licence.matches("[\\w.+-]+|https?://\\S+")) {
      String id = licence.contains("://") ? licence : "https://spdx.org/licenses/" + licence;
      if (described.add(id)) {
        entity(id, "CreativeWork", licence);
      }
      link(work, "license", id);
    } else if (licence != null) {
      work.put("license", licence);
    }
  }

  private static String asId(String file) {
    return URLEncoder.encode(file, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  private ObjectNode root() {
    ObjectNode root =
        entity("./", "Dataset", "Triptych run " + run.id())
            .put(
                "description",
                "Tables and verdicts of "
                    + String.join(", ", run.experiments())
                    + ". Data is named by checksum, and it and private files are included only"
                    + " where an experiment lists them.")
            .put("datePublished", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    profile(root, "https://w3id.org/ro/wfrun/process/0.5", "Process Run Crate", "0.5");
    profile(root, "https://w3id.org/ro/wfrun/workflow/0.5", "Workflow Run Crate", "0.5");
    profile(root, WORKFLOW_CRATE, "Workflow RO-Crate", "1.0");
    List<Optional<String>> licences =
        run.provenance().experiments().stream()
            .map(experiment -> Optional.ofNullable(experiment.definition().licence()))
            .distinct()
            .toList();
    license(root, licences.size() == 1 ? licences.get(0).orElse(null) : null);
    link(root, "mainEntity", asId(workflowOf(run.provenance().experiments().get(0))));
    return root;
  }

  private void profile(ObjectNode root, String id, String name, String version) {
    entity(id, "CreativeWork", name).put("version", version);
    append(root, "conformsTo", id);
  }

  private ObjectNode workflow(ExperimentRecord experiment) {
    boolean oozie = experiment.definition().steps().isEmpty();
    String language = oozie ? "#oozie" : "#triptych";
    if (described.add(language)) {
      ObjectNode named =
          entity(
                  language,
                  "ComputerLanguage",
                  oozie ? "Apache Oozie workflow" : "Triptych experiment file")
              .put("version", oozie ? "1.0" : "1");
      if (oozie) {
        link(named, "url", "https://oozie.apache.org/");
      }
    }
    ObjectNode workflow =
        entity(asId(workflowOf(experiment)), "File", "The steps of " + experiment.name())
            .put("encodingFormat", oozie ? "application/xml" : "application/yaml");
    workflow.putArray("@type").add("File").add("SoftwareSourceCode").add("ComputationalWorkflow");
    link(workflow, "programmingLanguage", language);
    license(workflow, experiment.definition().licence());
    return workflow;
  }

  private ObjectNode action(ExperimentRecord experiment) {
    Provenance provenance = run.provenance();
    ObjectNode action =
        entity(
                "#run-" + run.id() + "-" + experiment.name(),
                "CreateAction",
                experiment.name() + " in run " + run.id())
            .put(
                "description",
                run.command(experiment.name())
                    + "; commit "
                    + provenance.software().describeCommit()
                    + "; "
                    + provenance.topologyOf(experiment.name()).label())
            .put("startTime", provenance.started());
    link(action, "instrument", asId(workflowOf(experiment)));
    boolean done = provenance.status() == Provenance.Status.DONE;
    link(
        action,
        "actionStatus",
        "http://schema.org/" + (done ? "Completed" : "Failed") + "ActionStatus");
    Optional.ofNullable(provenance.ended()).ifPresent(ended -> action.put("endTime", ended));
    Optional.ofNullable(provenance.failure()).ifPresent(failure -> action.put("error", failure));
    return action;
  }

  private void parameters(ExperimentRecord experiment, ObjectNode workflow, ObjectNode action) {
    experiment
        .parameters()
        .values()
        .forEach(
            (name, value) -> {
              String slot = experiment.name() + "_" + name;
              Parameter.Type type = experiment.definition().parameter(name).type();
              entity(
                      "#input/" + slot,
                      "FormalParameter",
                      experiment.definition().workflowName() + "_" + name)
                  .put(
                      "additionalType",
                      switch (type) {
                        case INTEGER -> "Integer";
                        case NUMBER -> "Float";
                        case DATA -> "Dataset";
                        default -> "Text";
                      });
              append(workflow, "input", "#input/" + slot);
              DataChoice data = experiment.data().get(name);
              if (data != null || type != Parameter.Type.DATA) {
                ObjectNode given =
                    data == null
                        ? entity("#value/" + slot, "PropertyValue", slot).put("value", value)
                        : entity("#value/" + slot, "CreativeWork", data.label())
                            .put("sha256", data.sha256())
                            .put(
                                "description",
                                "Terms: "
                                    + catalogue
                                        .find(data.name())
                                        .map(DataSet::licence)
                                        .orElse("its owner's"));
                link(given, "exampleOfWork", "#input/" + slot);
                append(action, "object", "#value/" + slot);
              }
            });
  }

  private ObjectNode entity(String id, String type, String name) {
    return graph.addObject().put("@id", id).put("@type", type).put("name", name);
  }

  private static void link(ObjectNode from, String property, String id) {
    from.putObject(property).put("@id", id);
  }

  private static void append(ObjectNode from, String property, String id) {
    from.withArray(property).addObject().put("@id", id);
  }
}
