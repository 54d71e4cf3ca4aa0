package org.triptych.runner.cli.itemcf;

import org.triptych.runner.cli.Subcommand;
import picocli.CommandLine.Command;

/** Item-based collaborative filtering. */
@Command(
    name = "itemcf",
    description = "Recommend from your own ratings, and evaluate.",
    subcommands = {
      TrainCommand.class,
      RecommendCommand.class,
      SimilarCommand.class,
      EvaluateCommand.class
    })
public final class ItemcfCommand extends Subcommand {}
