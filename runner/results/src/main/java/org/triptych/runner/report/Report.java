package org.triptych.runner.report;

import java.io.IOException;
import java.nio.file.Files;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;

/** The model of {@code report.html}. */
public record Report(
    String id,
    String summary,
    String trouble,
    List<OtherRun> otherRuns,
    List<PaperSection> papers,
    List<Map.Entry<String, String>> meanings,
    String command,
    List<Map.Entry<String, String>> provenance,
    List<String> differences,
    List<String> libraries) {

  /** A run that this one was combined with. */
  record OtherRun(String id, String link, String about) {}

  /** Writes the report into the run's folder. */
  public static void write(Run run) throws IOException {
    write(run, run.folder());
  }

  /** The same, where the files that the run kept are in another folder. */
  public static void write(Run run, RunFolder files) throws IOException {
    Provenance made = run.provenance();
    List<PaperSection> papers = new ArrayList<>();
    for (ExperimentRecord experiment : made.experiments()) {
      papers.add(PaperSection.of(run, files, experiment));
    }
    Page.write(
        "report",
        new Report(
            run.id(),
            made.started().substring(0, 10)
                + " · "
                + made.profile().name().toLowerCase(Locale.ROOT)
                + " profile · "
                + made.where(),
            trouble(made, Files.isDirectory(files.logs())),
            run.others().stream().map(Report::describe).toList(),
            papers,
            Stream.of(Verdict.values())
                .map(verdict -> pair(verdict.label(), verdict.meaning()))
                .toList(),
            RepeatCommand.of(run, files, made.experiments(), run.command()),
            made.facts(),
            made.differences(),
            made.software().libraries()),
        run.folder().report());
  }

  /** From this report to that of a run that it was combined with. */
  static String linkTo(String otherRun) {
    return RunFolder.otherRunPath(otherRun) + "/" + RunFolder.REPORT;
  }

  private static OtherRun describe(Run other) {
    Provenance made = other.provenance();
    return new OtherRun(
        other.id(),
        linkTo(other.id()),
        String.join(", ", other.experiments())
            + "; "
            + made.hardware().describe()
            + "; commit "
            + made.software().describeCommit());
  }

  private static Map.Entry<String, String> pair(String key, String value) {
    return new AbstractMap.SimpleImmutableEntry<>(key, value);
  }

  /** An export has no logs, and no other machine could go on with the run. */
  private static String trouble(Provenance run, boolean original) {
    if (run.status() == Provenance.Status.DONE) {
      return "";
    }
    long done =
        run.steps().stream().filter(step -> step.status() == Provenance.Status.DONE).count();
    return "This run "
        + (run.status() == Provenance.Status.FAILED ? "failed" : "stopped")
        + " after "
        + done
        + " of its "
        + run.steps().size()
        + " steps"
        + (run.failure() == null ? "" : ": " + run.failure())
        + (!original
            ? "."
            : (run.hasFinishedItsSteps()
                    ? ". Once the experiment's file is mended: triptych runs judge "
                    : ". To go on: triptych runs resume ")
                + run.id());
  }
}
