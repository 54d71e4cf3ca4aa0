package org.triptych.itemcf.spark;

import java.io.IOException;
import java.util.List;
import org.triptych.formats.Lines;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Ids;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.protocols.ProtocolSearch;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import picocli.CommandLine.Option;

/** Looks for a protocol that gives the paper's Table 3. */
public final class SearchProtocols extends Step {
  private enum Grid {
    FEW,
    ALL
  }

  @Option(names = "--ratings", required = true)
  private Location ratings;

  /** An empty file, or none, where the experiment is not about the paper. */
  @Option(names = "--published", required = true)
  private Location published;

  @Option(names = "--protocols", required = true)
  private Grid grid;

  @Option(names = "--seed", required = true)
  private long seed;

  @Option(names = "--repeats", required = true)
  private int repeats;

  public static void main(String[] args) {
    new SearchProtocols().execute(args);
  }

  @Override
  protected void run() throws IOException {
    boolean wanted = published.exists() && !Lines.all(published.source()).isEmpty();
    ProtocolSearch curve =
        new ProtocolSearch(
            wanted
                ? Ratings.read(ratings.source())
                : new Ratings(new Ids(List.of()), new Ids(List.of()), List.of()),
            wanted ? ResultTable.read(published.source()).records() : List.of(),
            grid == Grid.ALL,
            seed,
            repeats,
            Workers.allCores());
    out.resolve("protocols.csv").write(curve.protocols());
    out.resolve("choices.csv").write(curve.choices());
    out.resolve("fresh.csv").write(curve.freshSplits());
    out.resolve("closest.csv").write(curve.closest());
  }
}
