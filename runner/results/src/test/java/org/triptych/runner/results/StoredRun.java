package org.triptych.runner.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.formats.TestData;
import org.triptych.system.Folders;

/** A copy of the stored zipf run under another id, for a test to alter. */
public record StoredRun(Path folder) {
  private static final String COUNTS = "tables/zipf_counts.csv";

  public static StoredRun at(Path folder, String id) throws IOException {
    Folders.copy(TestData.root().resolve("tests/src/test/resources/format-1/run"), folder);
    return new StoredRun(folder)
        .replace("run.json", "20261226-072816-7a5b", id)
        .counts("rank,count\n1,40\n2,20\n")
        .verdict("reproduced", "");
  }

  public StoredRun replace(String file, String old, String replacement) throws IOException {
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(old);
    return write(file, text.replace(old, replacement));
  }

  public StoredRun write(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
    return this;
  }

  public StoredRun counts(String csv) throws IOException {
    return write(COUNTS, csv);
  }

  public StoredRun withoutCounts() throws IOException {
    Files.delete(folder.resolve(COUNTS));
    return this;
  }

  public StoredRun verdict(String verdict, String reason) throws IOException {
    return write(
        "claims.csv",
        "experiment,claim,statement,table,measured,low,high,verdict,reason\n"
            + "zipf,inverse_rank,Counts fall as 1/<rank>,counts,-1,-1.2,-0.9,"
            + (verdict + "," + reason + "\n"));
  }

  public StoredRun timed() throws IOException {
    return replace("run.json", "\"timed\" : false", "\"timed\" : true");
  }

  public StoredRun otherCorpus() throws IOException {
    return replace("run.json", "cd5b8e5fed", "0123456789");
  }

  public StoredRun ofAnotherPaper() throws IOException {
    return replace("run.json", "\"zipf\"", "\"heaps\"");
  }

  public Run open() {
    return Run.open(folder);
  }
}
