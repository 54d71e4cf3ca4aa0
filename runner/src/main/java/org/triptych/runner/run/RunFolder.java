package org.triptych.runner.run;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.Documents;
import org.triptych.stack.Folders;

/** A run's results: {@code claims.csv}, {@code tables/}, {@code logs/} and {@code run.json}. */
public record RunFolder(Path path) {
  private static final String PROVENANCE = "run.json";
  private static final String CLAIMS = "claims.csv";

  /** Readies a folder. An earlier run's results in it give way; nobody else's files ever do. */
  public static RunFolder create(Path path) throws IOException {
    InputException.require(
        !Files.exists(path) || Files.isDirectory(path), path + " is a file; --out needs a folder");
    RunFolder folder = new RunFolder(path);
    if (Files.exists(path.resolve(PROVENANCE))) {
      folder.removeResults();
    } else {
      for (String name : List.of(CLAIMS, "tables", "logs")) {
        InputException.require(
            !Files.exists(path.resolve(name)),
            path.resolve(name) + " exists and is not from a run; choose another --out");
      }
    }
    return folder;
  }

  private void removeResults() throws IOException {
    List<String> prefixes =
        provenance().experiments().stream().map(experiment -> experiment.name() + "_").toList();
    Files.deleteIfExists(path.resolve(CLAIMS));
    for (Path file :
        Stream.concat(Folders.list(tables()).stream(), Folders.list(logs()).stream()).toList()) {
      String name = file.getFileName().toString();
      if (name.matches(".*\\.(csv|log)") && prefixes.stream().anyMatch(name::startsWith)) {
        Files.delete(file);
      }
    }
  }

  public Path tables() {
    return path.resolve("tables");
  }

  public Path logs() {
    return path.resolve("logs");
  }

  public Provenance provenance() {
    return Documents.read(Source.of(path.resolve(PROVENANCE)), Provenance.class);
  }

  public ResultTable claims() {
    return ResultTable.read(Source.of(path.resolve(CLAIMS)));
  }

  void write(Provenance provenance) throws IOException {
    AtomicFile.write(
        path.resolve(PROVENANCE),
        partial -> Files.writeString(partial, Documents.json(provenance)));
  }

  /** Takes the tables and verdicts from the folders that the experiments' last steps wrote. */
  void collect(List<Path> judged) throws IOException {
    List<ResultTable> parts = new ArrayList<>();
    for (Path folder : judged) {
      if (Files.exists(folder.resolve(CLAIMS))) {
        Folders.copy(folder.resolve("tables"), tables());
        parts.add(ResultTable.read(Source.of(folder.resolve(CLAIMS))));
      }
    }
    if (!parts.isEmpty()) {
      ResultTable claims = new ResultTable(parts.get(0).columns());
      parts.forEach(part -> part.rows().forEach(claims::addRow));
      AtomicFile.write(
          path.resolve(CLAIMS),
          partial -> {
            try (Writer out = Files.newBufferedWriter(partial)) {
              claims.write(out);
            }
          });
    }
  }

  /** Keeps a copy of a log, if it exists, and returns where it is or would be. */
  Path keepLog(Path log, String name) throws IOException {
    Path kept = Files.createDirectories(logs()).resolve(name + ".log");
    return Files.exists(log) ? Files.copy(log, kept, StandardCopyOption.REPLACE_EXISTING) : kept;
  }
}
