package org.triptych.itemcf.spark;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import picocli.CommandLine.Option;

/** Reads the ratings in whatever form they were saved, and writes them clean for Spark. */
public final class PrepareRatings extends Step {
  @Option(names = "--ratings", required = true)
  private Location source;

  public static void main(String[] args) {
    new PrepareRatings().execute(args);
  }

  @Override
  protected void run() throws IOException {
    Ratings ratings = new RatingsLoader(List.of(), System.err::println).load(source.source());
    try (Writer clean = out.resolve("ratings.tsv").writer()) {
      for (int user = 0; user < ratings.users().size(); user++) {
        clean.write(ratings.lines(user));
      }
    }
    ResultTable facts = new ResultTable("fact", "value");
    facts.add("rating_count", ratings.count());
    facts.add("user_count", ratings.users().size());
    facts.add("item_count", ratings.items().size());
    facts.add("ratings_sha256", ratings.contentChecksum());
    out.resolve("facts.csv").write(facts);
  }
}
