package org.triptych.itemcf.cli;

import java.nio.file.Path;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.TextFiles;
import org.triptych.itemcf.Model;
import org.triptych.itemcf.Recommendations;

/** A model with its items' names and any filter, ready for questions. */
record OpenModel(Model model, ItemNames names, Recommendations recommendations) {
  static OpenModel of(
      Path file,
      TitlesOption titles,
      FilterOptions filters,
      CommonOptions common,
      TextFiles files) {
    Model model = Model.read(file);
    return new OpenModel(
        model, titles.names(model, file, common, files), filters.on(model, files, common));
  }
}
