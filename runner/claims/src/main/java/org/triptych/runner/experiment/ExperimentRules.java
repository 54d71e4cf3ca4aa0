package org.triptych.runner.experiment;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.printed.PatternTable;

/** What must hold between the parts of an experiment. */
final class ExperimentRules {

  private ExperimentRules() {}

  /** These names become file names and workflow properties. */
  static void checkNames(
      String name,
      List<CommandStep> steps,
      Set<String> parameters,
      List<TableSpec> tables,
      List<LayoutSpec> layouts,
      List<ChartSpec> charts) {
    checkName(name, "name");
    parameters.forEach(parameter -> checkName(parameter, "parameters", parameter));
    tables.forEach(table -> checkName(table.name(), "tables", table.name()));
    layouts.forEach(layout -> checkName(layout.name(), "layouts", layout.name()));
    charts.forEach(chart -> checkName(chart.name(), "charts", chart.name()));
    if (!steps.isEmpty()) {
      StepRules.checkSteps(steps, parameters);
    }
  }

  private static void checkName(String word, Object... path) {
    FileFault.unless(
        word.matches("[A-Za-z][\\w-]*"),
        "the name \"" + word + "\" must be letters, digits, - and _, and start with a letter",
        path);
  }

  /** Every name that one part gives must be that of another part. */
  static void checkReferences(Experiment experiment) {
    List<String> tables = experiment.tables().stream().map(TableSpec::name).toList();
    for (int i = 0; i < tables.size(); i++) {
      FileFault.unless(
          tables.indexOf(tables.get(i)) == i,
          "two tables have the name " + tables.get(i),
          "tables",
          i,
          "name");
      checkTable(experiment, experiment.tables().get(i), tables);
    }
    StepRules.checkKeys(experiment);
    Set<String> ids = new HashSet<>();
    for (int i = 0; i < experiment.claims().size(); i++) {
      Claim claim = experiment.claims().get(i);
      FileFault.unless(
          ids.add(claim.id()), "two claims have the id " + claim.id(), "claims", i, "id");
      FileFault.unlessKnown(
          "table", claim.measure().table(), tables, "claims", i, "measure", "table");
      FileFault.unless(
          claim.slowed() == null || claim.measure().figures().contains(claim.slowed().column()),
          "slowed names a column that the measure does not read; it reads "
              + String.join(" and ", claim.measure().figures()),
          "claims",
          i,
          "slowed");
      if (claim.prediction() != null) {
        FileFault.unlessKnown(
            "table", claim.prediction().table(), tables, "claims", i, "prediction", "table");
      }
      FileFault.unless(
          !claim.expect().needsThePapersFigure()
              || claim.paper() != null
              || experiment.table(claim.measure().table()).published() != null,
          "a claim with within or factor needs the paper's value; give it as paper:",
          "claims",
          i,
          "expect");
      TableSpec measured = experiment.table(claim.measure().table());
      FileFault.unless(
          claim.measure().kind() != Reduction.CELLS || measured.published() != null,
          "cells needs the paper's table; give the table " + measured.name() + " published: FILE",
          "claims",
          i,
          "measure");
      FileFault.unless(
          claim.measure().kind() != Reduction.DEVIATION
              || measured.repeats() != null
              || measured.samples() != null,
          "a deviation needs samples; name their column with repeats: in the table "
              + measured.name(),
          "claims",
          i,
          "measure");
      for (String need : claim.needs()) {
        FileFault.unlessKnown(
            "condition", need, experiment.conditions().keySet(), "claims", i, "needs", need);
      }
    }
    checkHeadlines(experiment.headlines(), ids, tables);
    checkLayoutsAndCharts(experiment, tables);
    checkFindings(experiment.findings(), tables, "findings");
  }

  private static void checkLayoutsAndCharts(Experiment experiment, List<String> tables) {
    Set<String> names = new HashSet<>();
    for (LayoutSpec layout : experiment.layouts()) {
      FileFault.unless(
          names.add(layout.name()),
          "two layouts have the name " + layout.name(),
          "layouts",
          layout.name());
      FileFault.unlessKnown("table", layout.table(), tables, "layouts", layout.name(), "table");
      checkFindings(layout.notes(), tables, "layouts", layout.name(), "notes");
    }
    for (ChartSpec chart : experiment.charts()) {
      FileFault.unlessKnown("table", chart.table(), tables, "charts", chart.name(), "table");
      checkFindings(chart.notes(), tables, "charts", chart.name(), "notes");
    }
  }

  private static void checkTable(Experiment experiment, TableSpec table, List<String> tables) {
    FileFault.unless(
        !List.of(TableSpec.FACTS.name(), TableSpec.SWEEP.name()).contains(table.name()),
        "a run writes a table named " + table.name() + " itself; give yours another name",
        "tables",
        table.name());
    try {
      Optional.ofNullable(table.pattern()).ifPresent(PatternTable::new);
      Optional.ofNullable(table.published())
          .filter(
              paper ->
                  paper.file() == null
                      && experiment.claims().stream()
                          .anyMatch(
                              claim ->
                                  claim.measure().kind() == Reduction.CELLS
                                      && claim.measure().table().equals(table.name())))
          .ifPresent(paper -> paper.layout().requireReadable("its published rows"));
    } catch (InputException e) {
      throw new FileFault(String.valueOf(e.getMessage()), "tables", table.name());
    }
    String samples = table.samples();
    if (samples != null) {
      FileFault.unlessKnown("table", samples, tables, "tables", table.name(), "samples");
      FileFault.unless(
          table.repeats() == null && experiment.table(samples).repeats() != null,
          "samples names another table, which has repeats: the column that tells its samples apart",
          "tables",
          table.name(),
          "samples");
    }
    table
        .data()
        .forEach(
            name ->
                FileFault.unlessKnown(
                    "parameter",
                    name,
                    experiment.parameters().keySet(),
                    "tables",
                    table.name(),
                    "data"));
    if (!experiment.steps().isEmpty()) {
      FileFault.unless(
          table.from().contains("/"),
          "from is a step's name and a file that it writes, as in "
              + experiment.steps().get(0).name()
              + "/"
              + table.from(),
          "tables",
          table.name(),
          "from");
      FileFault.unlessKnown(
          "step",
          table.step(),
          experiment.steps().stream().map(CommandStep::name).toList(),
          "tables",
          table.name(),
          "from");
    }
  }

  private static void checkHeadlines(
      List<Headline> headlines, Set<String> claims, List<String> tables) {
    Set<String> ids = new HashSet<>();
    for (int i = 0; i < headlines.size(); i++) {
      Headline headline = headlines.get(i);
      FileFault.unless(
          ids.add(headline.id()),
          "two headlines have the id " + headline.id(),
          "headlines",
          i,
          "id");
      for (List<String> reading : headline.readings()) {
        String key = reading.equals(headline.claims()) ? "claims" : "or";
        FileFault.unless(
            !reading.isEmpty(), "a headline needs at least one claim", "headlines", i, key);
        for (String claim : reading) {
          FileFault.unlessKnown("claim", claim, claims, "headlines", i, key, claim);
        }
      }
      checkFindings(headline.explanations(), tables, "headlines", i, "explanations");
    }
  }

  private static void checkFindings(List<Finding> findings, List<String> tables, Object... path) {
    for (int i = 0; i < findings.size(); i++) {
      for (Map.Entry<String, Measure> figure : findings.get(i).figures().entrySet()) {
        FileFault.unlessKnown(
            "table",
            figure.getValue().table(),
            tables,
            Stream.concat(Stream.of(path), Stream.of(i, "figures", figure.getKey())).toArray());
      }
    }
  }
}
