package org.triptych.wordnet.cli;

import java.io.IOException;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "search",
    description = "Find content by keywords, even where no word is shared.",
    footer = "%nExample:  triptych wordnet search 寺院 浜辺")
final class SearchCommand extends StoreCommand {
  @Mixin private SearchQuestion question;

  @Override
  void runOnStore() throws IOException {
    question.requireKeyword();
    try (Store store = openLoaded(false)) {
      output.print(question.answer(RankingOptions.open(store), common::say));
    }
  }
}
