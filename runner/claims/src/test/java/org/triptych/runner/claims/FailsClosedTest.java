package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultRow;

/** Damage to a table never earns a claim the verdict {@code reproduced}. */
class FailsClosedTest {
  private static final List<String> NAMES = List.of("ant", "bee", "cat", "dog");
  private static final List<String> KINDS =
      List.of(
          "value",
          "smallest",
          "largest",
          "range",
          "last",
          "smallest_step",
          "exponent",
          "first_above_one");

  private record Outcome(boolean reproduced, String note) {}

  private static Outcome judge(
      String table, String measure, String expect, List<List<String>> rows) {
    try {
      ResultRow claim =
          Judged.claim(
              table,
              measure,
              expect,
              "t.csv",
              rows.stream()
                  .map(row -> String.join(",", row) + "\n")
                  .collect(Collectors.joining("", "name,size,seed,v\n", "")));
      return new Outcome(claim.text("verdict").equals("reproduced"), claim.text("note"));
    } catch (InputException refused) {
      return new Outcome(false, "");
    }
  }

  @Property(seed = "1", tries = 600)
  void droppingARowMisspellingANameOrBlankingACell(@ForAll long seed) {
    Random random = new Random(seed);
    int seeds = random.nextBoolean() ? 1 : 4;
    List<List<String>> rows = new ArrayList<>();
    StringBuilder published = new StringBuilder();
    for (int size = 1; size <= NAMES.size(); size++) {
      double mean = 0.2 + 1.6 * random.nextDouble();
      published.append(
          String.format(
              Locale.ROOT,
              "[%s, %d, %.1f], ",
              NAMES.get(size - 1),
              size,
              mean + 0.15 * random.nextDouble()));
      for (int each = 1; each <= seeds; each++) {
        rows.add(
            List.of(
                NAMES.get(size - 1),
                "" + size,
                "" + each,
                String.format(Locale.ROOT, "%.3f", mean + 0.03 * random.nextGaussian())));
      }
    }
    String table =
        "keys: [name, size], "
            + (seeds > 1 ? "repeats: seed, " : "")
            + "published: {keys: 2, columns: [name, size, v], rows: ["
            + published
            + "]}";
    String kind = KINDS.get(random.nextInt(KINDS.size()));
    boolean along = random.nextBoolean() || kind.equals("exponent") || kind.startsWith("first");
    String measure =
        "kind: "
            + kind
            + ", column: v"
            + (along ? ", along: size" : "")
            + (kind.equals("value") ? ", where: {name: bee}" : "");
    String expect =
        "expect: {"
            + List.of("above: %.2f", "below: %.2f", "within: 0.0%.0f", "above: -%.2f")
                .get(random.nextInt(4))
                .formatted(2 * random.nextDouble())
                .replace(',', '.')
            + "}";
    if (judge(table, measure, expect, rows).reproduced) {
      return;
    }
    for (int row = 0; row < rows.size(); row++) {
      for (int damage = 0; damage < 6; damage++) {
        List<List<String>> damaged = damaged(rows, row, damage);
        Outcome outcome = judge(table, measure, expect, damaged);
        assertThat(!outcome.reproduced || (seeds > 1 && outcome.note.contains("3 of 4")))
            .as("%s; %s; %s; %s", table, measure, expect, damaged)
            .isTrue();
      }
    }
  }

  /** Damages 0 to 3 blank that cell, 4 misspells the name, and 5 drops the row. */
  private static List<List<String>> damaged(List<List<String>> rows, int row, int damage) {
    List<List<String>> damaged = new ArrayList<>(rows);
    List<String> cells = new ArrayList<>(damaged.remove(row));
    if (damage < 5) {
      cells.set(damage % 4, damage == 4 ? cells.get(0) + "s" : "");
      damaged.add(row, cells);
    }
    return damaged;
  }
}
