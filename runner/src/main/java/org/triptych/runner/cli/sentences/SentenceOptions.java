package org.triptych.runner.cli.sentences;

import org.triptych.sentences.Segmenter;
import picocli.CommandLine.Option;

/** How sentences are read and scored. */
final class SentenceOptions {
  private enum Method {
    PAPER
  }

  @Option(names = "--method", paramLabel = "NAME", description = "paper (the default).")
  @SuppressWarnings("UnusedVariable")
  private Method method = Method.PAPER;

  @Option(
      names = "--segmented",
      description = "The sentences are already keywords, divided by spaces.")
  private boolean segmented;

  Segmenter segmenter() {
    return segmented ? Segmenter.SPACES : Segmenter.CHINESE;
  }
}
