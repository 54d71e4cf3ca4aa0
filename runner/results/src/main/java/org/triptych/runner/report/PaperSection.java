package org.triptych.runner.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.DataChoice;
import org.triptych.formats.ResultTable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Graph;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Html;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Experiment;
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
    boolean quick,
    List<Item> items,
    List<HeadlineCard> headlines,
    List<Group> groups,
    List<RobustnessCard> robustness,
    List<MadeFigure> figures,
    List<Patch> patches,
    List<ClaimCard> others,
    List<String> charts,
    List<String> emptyCharts,
    List<Shown> tables,
    List<String> graphs,
    String parameters,
    String command) {

  private static final int MOST_ROWS = 100;

  /** The claims that share a verdict. */
  record Group(String verdict, int count, boolean decided, List<String> statements) {}

  /** One of the paper's tables or figures, in HTML. */
  record Item(String anchor, String title, String html, String note, String file) {}

  /** A further table. A long one starts folded, and one of samples is only linked to. */
  record Shown(String key, String title, String html, boolean open, String file) {}

  static PaperSection of(Run run, RunFolder files, ExperimentRecord experiment) throws IOException {
    String name = experiment.name();
    List<Judgement> claims = run.verdicts().of(name).claims();
    List<DataChoice> data =
        experiment.data().entrySet().stream()
            .filter(used -> !experiment.definition().parameter(used.getKey()).optional())
            .map(Map.Entry::getValue)
            .toList();
    Map<String, Chart> charts = run.charts(name);
    List<PaperItem> items = PaperItem.of(run, experiment.definition());
    Function<Judgement, ClaimCard> cards = ClaimCard.maker(run, experiment.definition(), items);
    return new PaperSection(
        name,
        experiment.definition().paper(),
        Objects.requireNonNullElse(experiment.definition().about(), ""),
        // Chinese and Japanese share characters, which each draws in its own way.
        Objects.requireNonNullElse(experiment.definition().language(), "en"),
        Html.prose(run.finding(name)),
        data.stream().map(DataChoice::label).collect(Collectors.joining("; ")),
        data.stream().anyMatch(choice -> choice.standsInFor() != null),
        experiment.data().entrySet().stream()
            .filter(used -> used.getValue().standsInFor() != null)
            .map(used -> experiment.definition().parameter(used.getKey()))
            .map(PaperSection::published)
            .distinct()
            .collect(Collectors.joining(" ")),
        run.provenance().profile() != Profile.PAPER,
        items.stream().map(item -> item(run, name, item)).toList(),
        HeadlineCard.of(run, experiment.definition(), cards),
        Stream.of(Verdict.values())
            .map(verdict -> group(verdict, claims))
            .filter(group -> group.count() > 0)
            .toList(),
        run.robustness(name).stream().map(RobustnessCard::of).toList(),
        MadeFigure.of(run, files, experiment),
        Patch.of(files, experiment),
        HeadlineCard.otherClaims(run, experiment.definition(), cards),
        charts.entrySet().stream()
            .filter(
                chart ->
                    items.stream()
                        .noneMatch(
                            item -> item.chart().isPresent() && item.name().equals(chart.getKey())))
            .map(chart -> chart.getValue().svg())
            .toList(),
        experiment.definition().charts().stream()
            .filter(
                chart ->
                    !experiment.definition().table(chart.table()).optional()
                        && !charts.containsKey(chart.name()))
            .map(ChartSpec::title)
            .toList(),
        tables(run, experiment.definition(), items),
        graphs(run, name),
        parameters(experiment),
        RepeatCommand.of(run, files, List.of(experiment), run.command(name)));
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

  private static Item item(Run run, String experiment, PaperItem item) {
    return new Item(
        item.anchor(experiment),
        item.title(),
        item.chart()
            .map(Chart::svgUnderCaption)
            .orElseGet(() -> Html.printed(item.display().orElseThrow())),
        Html.prose(item.note()),
        run.table(experiment, item.table()).rows().isEmpty()
            ? ""
            : run.folder().tablePath(experiment, item.table()));
  }

  private static List<Shown> tables(Run run, Experiment experiment, List<PaperItem> items) {
    List<Shown> tables = new ArrayList<>();
    for (TableSpec spec :
        Stream.concat(experiment.tables().stream(), Stream.of(TableSpec.FACTS)).toList()) {
      if (!run.table(experiment.name(), spec.name()).rows().isEmpty()) {
        Optional<Display> table =
            Optional.of(spec)
                .filter(any -> !experiment.holdsSamples(spec))
                .map(any -> FurtherTable.of(run, experiment, spec, MOST_ROWS));
        boolean shownAbove =
            items.stream()
                .anyMatch(item -> item.display().isPresent() && item.table().equals(spec.name()));
        tables.add(
            new Shown(
                spec.name(),
                spec.title() + (shownAbove ? ", with every column" : ""),
                table.map(Html::table).orElse(""),
                !shownAbove
                    && !spec.equals(TableSpec.FACTS)
                    && table.filter(shown -> shown.rows().size() <= 12).isPresent(),
                run.folder().tablePath(experiment.name(), spec.name())));
      }
    }
    return tables;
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
