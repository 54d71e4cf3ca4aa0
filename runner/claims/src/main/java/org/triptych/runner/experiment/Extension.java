package org.triptych.runner.experiment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a file that {@code extends} a bundled paper takes from it, and what it replaces. */
record Extension(Experiment parent, ExperimentFile own) {
  Experiment merge(String name, Path file) {
    // With claims of its own, the file is no longer about the paper, whose figures are left out.
    boolean papersClaims = own.claims().isEmpty();
    Map<String, TableSpec> tables = new LinkedHashMap<>();
    parent
        .tables()
        .forEach(
            table -> tables.put(table.name(), papersClaims ? table : table.withPublished(null)));
    own.withPublishedFiles(file).forEach(table -> tables.put(table.name(), table));
    String paper = own.paper();
    return new Experiment(
        name,
        paper != null ? paper : "after " + parent.paper(),
        papersClaims && own.about() == null ? parent.about() : own.about(),
        merged(parent.labels(), own.labels()),
        own.language() != null ? own.language() : parent.language(),
        own.licence(),
        file.toString(),
        parent.workflow(),
        own.setup(file, true),
        parent.steps(),
        merged(parent.parameters(), own.parameters()),
        Stream.concat(parent.facts().stream(), own.facts().stream()).distinct().toList(),
        List.copyOf(tables.values()),
        merged(parent.conditions(), own.conditions()),
        papersClaims ? parent.claims() : own.claims(),
        papersClaims && own.headlines().isEmpty() ? parent.headlines() : own.headlines(),
        papersClaims && own.layouts().isEmpty() ? parent.layouts() : own.layouts(),
        Stream.concat(parent.charts().stream(), own.charts().stream()).toList(),
        papersClaims && own.findings().isEmpty() ? parent.findings() : own.findings());
  }

  private static <T> Map<String, T> merged(Map<String, T> inherited, Map<String, T> added) {
    Map<String, T> all = new LinkedHashMap<>(inherited);
    all.putAll(added);
    return all;
  }
}
