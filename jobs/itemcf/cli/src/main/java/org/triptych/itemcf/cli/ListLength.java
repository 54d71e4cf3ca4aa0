package org.triptych.itemcf.cli;

import org.triptych.formats.InputException;
import picocli.CommandLine.Option;

/** The option that says how many items to list. */
final class ListLength {
  @Option(
      names = {"--n", "--top"},
      paramLabel = "N",
      description = "List length (default: 10).")
  private int n = 10;

  int n() {
    InputException.require(n >= 1, "--n must be at least 1");
    return n;
  }
}
