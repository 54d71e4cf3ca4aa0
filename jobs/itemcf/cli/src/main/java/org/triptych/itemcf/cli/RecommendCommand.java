package org.triptych.itemcf.cli;

import java.io.IOException;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import org.triptych.itemcf.Engines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "recommend",
    description = "List items for a user, for all users, or for someone new.",
    footer =
        "%nExample:  triptych itemcf recommend --model films.model --user 7 --titles movies.csv"
            + " --explain")
final class RecommendCommand extends EngineCommand {
  @Mixin private RecommendQuestion question;
  @Mixin private ModelOptions model;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  void runOn(Engines engines) throws IOException {
    output.printGrouped(
        question.answer(model.open(common, files), engines, common::say),
        RecommendQuestion.COLUMNS.size());
  }
}
