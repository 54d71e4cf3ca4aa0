package org.triptych.itemcf.cli;

import java.io.IOException;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "similar",
    description = "List an item's nearest neighbours.",
    footer =
        "%nExample:  triptych itemcf similar --model films.model --item 260 --titles movies.csv")
final class SimilarCommand extends Action {
  @Mixin private SimilarQuestion question;
  @Mixin private ModelOptions model;
  @Mixin private TextFiles files;
  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    output.print(question.answer(model.open(common, files), common::say));
  }
}
