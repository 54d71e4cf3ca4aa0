package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.Installation;
import org.triptych.runner.data.DataFinder;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.run.Progress;
import org.triptych.runner.run.Reproduction;
import org.triptych.runner.run.RunFolder;
import org.triptych.runner.run.Setup;
import org.triptych.runner.run.Summary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reproduce",
    description = "Run the papers' experiments and judge their claims.",
    footer = "%nExample:  triptych reproduce itemcf --set k=40")
final class ReproduceCommand extends Action {
  @Parameters(
      paramLabel = "PAPER",
      description = "sentences, wordnet or itemcf (default: all three).")
  private List<String> papers = List.of();

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "quick (the default), or paper for the papers' sizes.")
  private Profile profile = Profile.QUICK;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Override a parameter of experiments/*.yaml. KEY may be PAPER.KEY.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder (default: a new one under results/runs).")
  private @Nullable Path out;

  @Mixin private Downloads downloads;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException, InterruptedException {
    Installation installation = common.installation();
    List<Experiment> experiments =
        (papers.isEmpty() ? Experiment.PAPERS : papers)
            .stream().distinct().map(paper -> Experiment.bundled(installation, paper)).toList();
    Overrides overrides = new Overrides(settings);
    overrides.requireKnownTo(experiments);
    DataFinder finder = common.dataFinder(downloads.cache(common));
    List<Setup> setups = new ArrayList<>();
    for (Experiment experiment : experiments) {
      setups.add(Setup.of(experiment, profile, overrides, finder));
    }
    RunFolder run =
        new Reproduction(installation, setups, new Progress(common.err()))
            .run(Optional.ofNullable(out), profile, overrides.stepMemory());
    if (output.forPeople()) {
      new Summary(run).print(common.out());
    } else {
      common.say("Results: " + run.path());
      output.print(run.claims().withNumbers(Set.of("paper", "measured")));
    }
  }
}
