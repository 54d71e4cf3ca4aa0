package org.triptych.runner.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;

/** A bundled notebook. Its metadata names the experiment and the tables that its cells read. */
record NotebookFile(String name, JsonNode content) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static NotebookFile read(Path file) throws IOException {
    return new NotebookFile(file.getFileName().toString(), JSON.readTree(Files.readString(file)));
  }

  /** What the run lacks for it, in words. A table that a failed step never wrote is no obstacle. */
  Optional<String> obstacle(Run run) {
    JsonNode reads = content.path("metadata").path("triptych");
    if (reads.isMissingNode()) {
      return Optional.empty();
    }
    String experiment = reads.path("experiment").asText();
    Optional<ExperimentRecord> record = run.provenance().experiment(experiment);
    if (record.isEmpty()) {
      return Optional.of("has no results for " + experiment);
    }
    List<String> lacking = new ArrayList<>();
    reads.path("tables").forEach(table -> lacking.add(table.asText()));
    record.get().tables().forEach(table -> lacking.remove(table.name()));
    return lacking.isEmpty()
        ? Optional.empty()
        : Optional.of("has no table " + String.join(" or ", lacking) + " in its " + experiment);
  }

  /** Without the outputs, which are those of another run. */
  void copyTo(Path folder) throws IOException {
    JsonNode blank = content.deepCopy();
    for (JsonNode cell : blank.path("cells")) {
      if (cell instanceof ObjectNode code && code.has("outputs")) {
        code.putNull("execution_count").putArray("outputs");
      }
    }
    Files.writeString(folder.resolve(name), blank.toPrettyString());
  }

  /** Whether the copy in this folder has other cells, whatever its outputs. */
  boolean differsIn(Path folder) throws IOException {
    try {
      return !read(folder.resolve(name)).sources().equals(sources());
    } catch (JacksonException damaged) {
      return true;
    }
  }

  private List<JsonNode> sources() {
    List<JsonNode> sources = new ArrayList<>();
    content.path("cells").forEach(cell -> sources.add(cell.path("source")));
    return sources;
  }
}
