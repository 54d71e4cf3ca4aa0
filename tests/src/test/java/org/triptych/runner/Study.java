package org.triptych.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.commands.Ran;

/**
 * An experiment of commands in a folder of its own. Its one claim is on {@code y} in {@code
 * last/t.csv}.
 */
record Study(Path folder, Path home, Path run) {
  static final String TABLE_AND_CLAIM =
      """
      tables: [{name: t, title: T, from: last/t.csv}]
      claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: y}, expect: {above: 1}}]
      """;

  static Study in(Path top, String yaml) throws IOException {
    Study study =
        new Study(top.resolve("my study & $co"), top.resolve("a home"), top.resolve("run"));
    study.define(yaml);
    return study;
  }

  void define(String yaml) throws IOException {
    write(
        "experiment.yaml",
        "format: 1\nname: x\n" + yaml + "\n" + (yaml.contains("tables:") ? "" : TABLE_AND_CLAIM));
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Ran reproduce(Map<String, String> environment, Object... more) throws Exception {
    return Cli.spawn(
        home,
        environment,
        Stream.concat(Stream.of("reproduce", folder, "--out", run, "--format=csv"), Stream.of(more))
            .toArray());
  }

  Ran reproduce(Object... more) throws Exception {
    return reproduce(Map.of(), more);
  }

  /** Runs it, and returns its claim's figure. */
  String measured() throws Exception {
    return reproduce().column("measured").get(0);
  }

  List<String> planned(Map<String, String> environment) throws Exception {
    return reproduce(environment, "--dry-run").column("action");
  }
}
