package org.triptych.runner.cli.wordnet;

import org.triptych.runner.cli.Subcommand;
import picocli.CommandLine.Command;

/** Japanese WordNet. */
@Command(
    name = "wordnet",
    description = "Japanese WordNet.",
    subcommands = {SimilarityCommand.class})
public final class WordnetCommand extends Subcommand {}
