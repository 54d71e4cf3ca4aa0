package org.triptych.runner.cli.itemcf;

import org.triptych.runner.cli.Subcommand;
import picocli.CommandLine.Command;

/** Item-based collaborative filtering. */
@Command(
    name = "itemcf",
    description = "Item-based collaborative filtering.",
    subcommands = {EvaluateCommand.class})
public final class ItemcfCommand extends Subcommand {}
