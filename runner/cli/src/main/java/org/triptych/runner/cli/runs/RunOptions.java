package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.data.Catalogue;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.run.Placement;
import org.triptych.runner.run.RunSettings;
import org.triptych.system.Installation;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What to reproduce: the options that {@code reproduce} and {@code schedule add} share. */
final class RunOptions {
  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "quick (the default), or paper for the papers' sizes.")
  @Nullable Profile profile;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "Override a parameter of experiments/*.yaml. KEY may be PAPER.KEY. Several numbers, as in"
              + " k=10,20, are a sweep.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--cluster",
      paramLabel = "FILE",
      description = "Run on the cluster that this file describes.")
  private @Nullable Path cluster;

  @Option(
      names = "--clusters",
      description =
          "Run each paper on a copy of its own cluster, which is built, used and destroyed in"
              + " turn.")
  private boolean clusters;

  @Mixin private MachineOptions machines;

  Placement placement() {
    InputException.require(
        clusters || machines.arguments().isEmpty(),
        "--provider, --network and --cpus-per-node say how --clusters builds the clusters; add"
            + " that, or leave them out");
    return new Placement(
        Optional.ofNullable(cluster), Optional.of(machines.wishes()).filter(any -> clusters));
  }

  RunSettings runSettings(Installation installation, List<String> named) throws IOException {
    // Asked in any case, so that a faulty cluster file is refused at once.
    List<String> usual = placement().usualPapers();
    List<String> papers = named.isEmpty() ? usual : named;
    Set<Experiment> chosen = new LinkedHashSet<>();
    for (String paper : papers.isEmpty() ? new Papers(installation).names() : papers) {
      chosen.add(ExperimentFile.read(installation, paper, Catalogue.of(installation).names()));
    }
    List<Experiment> experiments = List.copyOf(chosen);
    InputException.require(
        experiments.stream().map(Experiment::name).distinct().count() == experiments.size(),
        "two of these experiments have the same name; give one another with 'name:'");
    return new RunSettings(
        experiments, Objects.requireNonNullElse(profile, Profile.QUICK), new Overrides(settings));
  }

  /** These options again, as words. */
  List<String> arguments() {
    List<String> words = new ArrayList<>();
    Optional.ofNullable(profile)
        .ifPresent(given -> words.add("--profile=" + given.name().toLowerCase(Locale.ROOT)));
    settings.forEach((key, value) -> words.add("--set=" + key + "=" + value));
    Optional.ofNullable(cluster).ifPresent(file -> words.add("--cluster=" + file.toAbsolutePath()));
    if (clusters) {
      words.add("--clusters");
    }
    words.addAll(machines.arguments());
    return words;
  }
}
