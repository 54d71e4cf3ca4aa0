package org.triptych.runner.schedule;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.Verdict;

/** A schedule's slots, as a table and as a page. */
public record History(Schedules schedules, Schedule schedule, List<Slot> slots, Path page) {
  public static History of(Schedules schedules, String name) throws IOException {
    return new History(
        schedules,
        schedules.get(name),
        schedules.slots(name),
        schedules.folder(name).toRealPath().resolve("history.html"));
  }

  public ResultTable table() {
    ResultTable table =
        new ResultTable(
            Stream.of(
                    Stream.of("slot", "attempt", "due", "run", "outcome"),
                    Stream.of(Verdict.values()).map(verdict -> verdict.label().replace('-', '_')),
                    Stream.of("drift", "note"))
                .flatMap(names -> names)
                .toList());
    for (Slot slot : slots) {
      List<Object> row =
          new ArrayList<>(
              List.of(slot.slot(), slot.attempt(), slot.due(), slot.run(), slot.outcome().label()));
      Stream.of(Verdict.values())
          .forEach(
              verdict ->
                  row.add(Objects.requireNonNullElse(slot.verdicts().get(verdict.label()), "")));
      row.add(slot.drifted());
      row.add(slot.note());
      table.addRow(row);
    }
    return table;
  }

  public void writePage() throws IOException {
    new HistoryPage(this).write();
  }
}
