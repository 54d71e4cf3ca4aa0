package org.triptych.runner.cli.itemcf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.LocalEngine;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Training;
import org.triptych.runner.cli.Action;
import org.triptych.runner.cli.Output;
import org.triptych.runner.cli.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description = "Measure how well held-out ratings are recommended.",
    footer = "%nExample:  triptych itemcf evaluate --train u1.base --test u1.test")
final class EvaluateCommand extends Action {
  @Option(
      names = "--train",
      required = true,
      paramLabel = "FILE",
      description = "The ratings to learn from.")
  private Path train;

  @Option(
      names = "--test",
      required = true,
      paramLabel = "FILE",
      description = "The ratings held out.")
  private Path test;

  @Option(names = "--k", paramLabel = "K", description = "Neighbours of each item (default: 20).")
  private int k = 20;

  @Option(names = "--n", paramLabel = "N", description = "List length (default: 10).")
  private int n = 10;

  @Option(
      names = "--neighbours-of",
      paramLabel = "WHOM",
      description = "history (the default) or candidate.")
  private NeighboursOf reading = NeighboursOf.HISTORY;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "NAME",
      description = "The header's names for USER,ITEM[,RATING[,TIME]].")
  private List<String> columns = List.of();

  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    InputException.require(n >= 1, "--n must be at least 1");
    Training training = Training.paper(k);
    Engine engine =
        new LocalEngine(
            new RatingsLoader(columns, common::warn).load(files.open(train), files.open(test)),
            Workers.allCores());
    Metrics metrics = engine.metrics(engine.train(training), reading, n);
    ResultTable table = new ResultTable("precision", "recall", "coverage");
    table.add(metrics.precision(), metrics.recall(), metrics.coverage());
    output.print(table);
  }
}
