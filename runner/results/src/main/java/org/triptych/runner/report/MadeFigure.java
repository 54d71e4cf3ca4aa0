package org.triptych.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;

/**
 * A figure that a step made, beside the one that came with the code.
 *
 * @param ours the image itself, as is {@code shipped}; empty where there is none to show
 */
record MadeFigure(String name, String link, String ours, String shipped, boolean identical) {
  private static final int MOST_SHOWN = 24;

  /** {@code files} is the folder that has them, which is another while a run is judged again. */
  static List<MadeFigure> of(Run run, RunFolder files, ExperimentRecord experiment)
      throws IOException {
    List<MadeFigure> figures = new ArrayList<>();
    for (Provenance.StepRecord step :
        run.provenance().steps().stream()
            .filter(each -> each.experiment().equals(experiment.name()))
            .toList()) {
      for (String name : step.made().stream().filter(Pictures::isPicture).toList()) {
        Path ours = files.made(step, name);
        Path shipped = files.filesOf(experiment.name()).resolve(name);
        boolean shown = figures.size() < MOST_SHOWN;
        String which =
            Stream.of(step.step().contains("/") ? step.step() : "", step.setting())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        figures.add(
            new MadeFigure(
                name + (which.isEmpty() ? "" : " (" + which + ")"),
                URLEncoder.encode(files.path().relativize(ours).toString(), UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/"),
                shown ? Pictures.embedded(ours) : "",
                shown ? Pictures.embedded(shipped) : "",
                Files.isRegularFile(ours)
                    && Files.isRegularFile(shipped)
                    && Files.mismatch(ours, shipped) < 0));
      }
    }
    return figures;
  }
}
