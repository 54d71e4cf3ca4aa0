package org.triptych.runner.cli.runs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.data.Catalogue;
import org.triptych.formats.InputException;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.history.Rejudging;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** New verdicts and a new report from a run's stored tables. */
@Command(
    name = "judge",
    description =
        "Judge and report a run again from its tables, by the experiment file as it now is. No step"
            + " runs.",
    footer = "%nExample:  triptych runs judge latest")
final class RejudgeCommand extends Action {
  @Parameters(paramLabel = "RUN", description = "A run's id or folder, 'latest' or 'reference'.")
  private String name;

  @Option(
      names = "--experiment",
      paramLabel = "FILE",
      description = "The experiment file, if it is no longer where the run found it.")
  private @Nullable Path file;

  @Mixin private Summary summary;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException, InterruptedException {
    Run before = new Runs(common.installation()).find(name);
    Rejudging rejudging = new Rejudging(common.installation(), before);
    Map<String, Experiment> today = new HashMap<>();
    if (file != null) {
      Experiment named = read(file);
      InputException.require(
          before.experiments().contains(named.name()),
          file
              + " is the experiment "
              + named.name()
              + ", and the run has only "
              + String.join(", ", before.experiments()));
      today.put(named.name(), named);
    }
    for (ExperimentRecord experiment : before.provenance().experiments()) {
      if (!today.containsKey(experiment.name())) {
        today.put(
            experiment.name(),
            read(
                rejudging
                    .fileOf(experiment)
                    .orElseThrow(
                        () ->
                            new InputException(
                                "the file of the experiment "
                                    + experiment.name()
                                    + " is not where the run found it; name it with --experiment"
                                    + " FILE"))));
      }
      if (!requireNonNull(today.get(experiment.name()))
          .steps()
          .equals(experiment.definition().steps())) {
        common.warn(
            "the steps of "
                + experiment.name()
                + " have changed since the run; its tables are those of the old ones");
      }
    }
    Verdicts earlier = before.verdicts();
    Run after = rejudging.by(today);
    if (output.forPeople()) {
      summary.print(after, common.out());
    } else {
      output.print(after.claims().toResultTable());
    }
    common.out().flush();
    sayChanges(earlier.claims(), after.verdicts().claims());
  }

  private Experiment read(Path path) throws IOException {
    return ExperimentFile.readToJudge(
        common.installation(),
        path.toAbsolutePath().toString(),
        Catalogue.of(common.installation()).names());
  }

  private void sayChanges(List<Judgement> before, List<Judgement> after) {
    Function<Judgement, String> name =
        claim ->
            (claim.origin().experiment() + " " + claim.id() + " " + claim.origin().setting())
                .strip();
    Map<String, Verdict> earlier = new HashMap<>();
    before.forEach(claim -> earlier.put(name.apply(claim), claim.verdict()));
    List<Judgement> changed =
        after.stream()
            .filter(
                claim ->
                    claim.verdict() != earlier.getOrDefault(name.apply(claim), claim.verdict()))
            .toList();
    changed.forEach(
        claim ->
            common.say(
                name.apply(claim)
                    + " was "
                    + requireNonNull(earlier.get(name.apply(claim))).label()
                    + ", and is now "
                    + claim.verdict().label()
                    + "."));
    common.say(
        "Judged again, with nothing measured: "
            + changed.size()
            + " of "
            + after.size()
            + " verdicts changed.");
  }
}
