package org.triptych.runner.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.data.DataChoice;
import org.triptych.formats.ResultTable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Graph;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.Table;

/** What the report says of one experiment. */
record PaperSection(
    String name,
    String paper,
    String about,
    String language,
    String finding,
    String data,
    boolean standIn,
    String fetch,
    List<HeadlineCard> headlines,
    List<Group> groups,
    List<RobustnessCard> robustness,
    List<MadeFigure> figures,
    List<Patch> patches,
    List<ClaimCard> others,
    List<String> charts,
    List<String> emptyCharts,
    List<Shown> published,
    List<Shown> added,
    List<String> graphs,
    String parameters,
    String command) {

  private static final int MOST_ROWS = 100;

  /** The claims that share a verdict. */
  record Group(String verdict, int count, boolean decided, List<String> statements) {}

  /** A table. A long one starts folded. */
  record Shown(String key, String title, String html, boolean open) {}

  static PaperSection of(Run run, RunFolder files, ExperimentRecord experiment) throws IOException {
    String name = experiment.name();
    List<Judgement> claims = run.verdicts().of(name).claims();
    List<DataChoice> data =
        experiment.data().entrySet().stream()
            .filter(used -> !experiment.definition().parameter(used.getKey()).optional())
            .map(Map.Entry::getValue)
            .toList();
    return new PaperSection(
        name,
        experiment.definition().paper(),
        Objects.requireNonNullElse(experiment.definition().about(), ""),
        // Chinese and Japanese share characters, which each draws in its own way.
        Objects.requireNonNullElse(experiment.definition().language(), "en"),
        run.finding(name),
        data.stream().map(DataChoice::label).collect(Collectors.joining("; ")),
        data.stream().anyMatch(choice -> choice.standsInFor() != null),
        experiment.data().entrySet().stream()
            .filter(used -> used.getValue().standsInFor() != null)
            .map(used -> experiment.definition().parameter(used.getKey()))
            .map(PaperSection::published)
            .distinct()
            .collect(Collectors.joining(" ")),
        HeadlineCard.of(run, experiment.definition()),
        Stream.of(Verdict.values())
            .map(verdict -> group(verdict, claims))
            .filter(group -> group.count() > 0)
            .toList(),
        run.robustness(name).stream().map(RobustnessCard::of).toList(),
        MadeFigure.of(run, files, experiment),
        Patch.of(files, experiment),
        HeadlineCard.otherClaims(run, experiment.definition()),
        run.charts(name).values().stream().map(Chart::svg).toList(),
        experiment.definition().charts().stream()
            .filter(
                chart ->
                    !experiment.definition().table(chart.table()).optional()
                        && run.chart(name, chart.name()).series().isEmpty())
            .map(ChartSpec::title)
            .toList(),
        tables(run, experiment, true),
        tables(run, experiment, false),
        graphs(run, name),
        parameters(experiment),
        run.command(name));
  }

  /** The paper profile's data is the data that can be fetched. */
  private static String published(Parameter parameter) {
    return parameter.valueFor(Profile.PAPER);
  }

  private static Group group(Verdict verdict, List<Judgement> all) {
    Map<String, Long> cases =
        all.stream().collect(Collectors.groupingBy(Judgement::statement, Collectors.counting()));
    Map<String, Long> some =
        all.stream()
            .filter(claim -> claim.verdict() == verdict)
            .collect(
                Collectors.groupingBy(
                    Judgement::statement, LinkedHashMap::new, Collectors.counting()));
    return new Group(
        verdict.label(),
        some.values().stream().mapToInt(Long::intValue).sum(),
        verdict != Verdict.NOT_COMPARABLE,
        some.entrySet().stream()
            .map(
                said ->
                    said.getKey()
                        + (said.getValue().equals(cases.get(said.getKey()))
                            ? ""
                            : " ("
                                + said.getValue()
                                + " of "
                                + cases.get(said.getKey())
                                + " cases)"))
            .toList());
  }

  private static List<Shown> tables(Run run, ExperimentRecord experiment, boolean published) {
    return Stream.concat(experiment.definition().tables().stream(), Stream.of(TableSpec.FACTS))
        .filter(spec -> published == (spec.published() != null))
        .flatMap(
            spec ->
                Stream.concat(
                    besidePrinted(run, experiment.name(), spec),
                    Stream.of(run.table(experiment.name(), spec.name()))
                        .filter(table -> !table.rows().isEmpty())
                        .map(
                            table ->
                                new Shown(
                                    isChecked(run, experiment.name(), spec)
                                        ? spec.name() + "-ours"
                                        : spec.name(),
                                    spec.title()
                                        + (isChecked(run, experiment.name(), spec)
                                            ? ", as our code wrote it"
                                            : "")
                                        + (table.rows().size() > MOST_ROWS
                                            ? " (the first "
                                                + MOST_ROWS
                                                + " of "
                                                + table.rows().size()
                                                + " rows; all are in tables/)"
                                            : ""),
                                    table.first(MOST_ROWS).html(experiment.definition(), spec),
                                    published
                                        ? !isChecked(run, experiment.name(), spec)
                                        : table.rows().size() <= 12
                                            && !spec.equals(TableSpec.FACTS)
                                            && !experiment.definition().holdsSamples(spec)))))
        .toList();
  }

  private static boolean isChecked(Run run, String experiment, TableSpec spec) {
    return run.verdicts().of(experiment).tables().stream()
        .anyMatch(checked -> checked.table().equals(spec.name()));
  }

  /** One for each point of a sweep. */
  private static Stream<Shown> besidePrinted(Run run, String experiment, TableSpec spec) {
    List<CheckedTable> points =
        run.verdicts().of(experiment).tables().stream()
            .filter(checked -> checked.table().equals(spec.name()))
            .toList();
    return IntStream.range(0, points.size())
        .mapToObj(
            at ->
                new Shown(
                    spec.name() + (at == 0 ? "" : "-" + (at + 1)),
                    (spec.title() + " " + points.get(at).setting()).strip(),
                    PrintedLayout.html(
                        requireNonNull(spec.published()).layout(), points.get(at).tally()),
                    at == 0));
  }

  private static List<String> graphs(Run run, String experiment) {
    return run.provenance().steps().stream()
        .filter(step -> step.experiment().equals(experiment))
        .collect(
            Collectors.groupingBy(
                Provenance.StepRecord::setting, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            trial ->
                new Graph((experiment + " " + trial.getKey()).strip(), boxes(trial.getValue()))
                    .svg())
        .toList();
  }

  /** The units of a step share one. */
  private static List<Graph.Box> boxes(List<Provenance.StepRecord> steps) {
    return steps.stream()
        .collect(
            Collectors.groupingBy(
                step -> Unit.stepOf(step.step()), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            units -> {
              Provenance.StepRecord first = units.getValue().get(0);
              long done =
                  units.getValue().stream()
                      .filter(unit -> unit.status() == Provenance.Status.DONE)
                      .count();
              return new Graph.Box(
                  units.getKey(),
                  first.step().equals(units.getKey())
                      ? first.outcome()
                      : done + " of " + units.getValue().size() + " units",
                  first.after());
            })
        .toList();
  }

  private static String parameters(ExperimentRecord experiment) {
    ResultTable table = new ResultTable("parameter", "value", "sha256");
    experiment
        .parameters()
        .values()
        .forEach(
            (key, value) -> {
              DataChoice data = experiment.data().get(key);
              table.add(
                  key,
                  data != null
                      ? data.label()
                      : experiment.definition().parameter(key).optional() ? "absent" : value,
                  data == null ? "" : data.sha256());
            });
    return new Table(table).html();
  }
}
