package org.triptych.wordnet.hbase;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.ResultTable;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.WnjpnCensus;
import org.triptych.wordnet.sqlite.WnjpnWriter;
import picocli.CommandLine.Option;

/**
 * Provides {@code wnjpn.db}, built or given: as the paper ran it, with the indexes of other
 * releases, and fully indexed.
 */
public final class PrepareDatabase extends Step {
  @Option(names = "--lemmas")
  private @Nullable Location lemmas;

  @Option(names = "--database")
  private @Nullable Location given;

  /** Whether the given file is the one that its makers released. */
  @Option(names = "--released", arity = "1")
  private boolean released;

  public static void main(String[] args) {
    new PrepareDatabase().execute(args);
  }

  @Override
  protected void run() throws IOException {
    Path file = Files.createTempFile("wnjpn", ".db");
    try {
      String name = String.valueOf(lemmas != null ? lemmas : given);
      if (lemmas != null) {
        WnjpnWriter.build(lemmas.source(), file);
      } else {
        requireNonNull(given, "--lemmas or --database").copyTo(file);
      }
      if (released) {
        publish(file, DatabaseStep.RELEASED);
      }

      WnjpnWriter.indexAsInThePaper(file, name);
      try (Database database = Database.read(file, name)) {
        out.resolve("facts.csv").write(facts(database));
      }
      publish(file, DatabaseStep.SCANNED);
      WnjpnWriter.indexAsInOtherReleases(file, name);
      publish(file, DatabaseStep.KNOWN);
      // SQLite must not be able to choose one of those.
      out.resolve(DatabaseStep.SCANNED).copyTo(file);
      WnjpnWriter.indexProperly(file, name);
      publish(file, DatabaseStep.INDEXED);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private ResultTable facts(Database database) {
    WnjpnCensus census = new WnjpnCensus(database);
    ResultTable facts = new ResultTable("fact", "value");
    facts.add("japanese_words", census.words("jpn"));
    facts.add("english_words", census.words("eng"));
    facts.add("senses", census.senses());
    facts.add("database_origin", lemmas != null ? "rebuilt" : released ? "released" : "own");
    facts.add("indexes", WnjpnWriter.indexes(database));
    return facts;
  }

  private void publish(Path file, String name) throws IOException {
    try (OutputStream copy = out.resolve(name).create()) {
      Files.copy(file, copy);
    }
  }
}
