package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.data.Catalogue;
import org.triptych.formats.InputException;
import org.triptych.runner.claims.Judge;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.claims.StepTables;
import org.triptych.runner.claims.VerdictTables;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Verdicts on tables that were made anywhere. */
@Command(
    name = "judge",
    description = "Judge an experiment's claims on tables that exist already. No step runs.",
    footer = "%nExample:  triptych judge experiment.yaml --tables results")
public final class JudgeCommand extends Action {
  @Parameters(
      paramLabel = "FILE",
      description = "An experiment file. It needs no steps or workflow.")
  private String file;

  @Option(
      names = "--tables",
      required = true,
      paramLabel = "DIR",
      description = "The folder from which each table's 'from' counts.")
  private Path tables;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "The value that a parameter had when the tables were made, for conditions to test.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description =
          "quick (the default), or paper if the tables were made with the paper's values.")
  private Profile profile = Profile.QUICK;

  @Mixin private Summary summary;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    Experiment experiment =
        ExperimentFile.readToJudge(
            common.installation(), file, Catalogue.of(common.installation()).names());
    InputException.require(!experiment.claims().isEmpty(), file + " has no claims to judge");
    InputException.require(
        Files.isDirectory(tables),
        tables + " is not a folder; --tables names the one that holds the tables");
    Overrides overrides = new Overrides(settings);
    overrides.requireKnownTo(List.of(experiment));
    Plan plan = Plan.of(experiment, profile, overrides.settings(experiment, profile));
    Verdicts verdicts = Judge.judge(plan, StepTables.in(tables, plan), table -> "");
    if (output.forPeople()) {
      summary.print(experiment, verdicts, common.out());
      common.out().println();
      Summary.printMeanings(verdicts, common.out());
    } else {
      output.print(VerdictTables.claims(verdicts.claims()));
    }
  }
}
