package org.triptych.runner.schedule;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.history.Change;
import org.triptych.runner.history.Runs;
import org.triptych.runner.report.Page;
import org.triptych.runner.results.RunFolder;

/** A schedule's page: what changed, when, and why. */
record HistoryPage(History history) {
  private record Model(
      String name,
      String summary,
      @Nullable Trouble trouble,
      List<Event> events,
      List<Timeline> timelines,
      List<String> charts,
      List<Attempt> attempts) {}

  /** {@code report} and {@code log} are addresses from the page's folder on; empty once pruned. */
  private record Attempt(
      String slot,
      String started,
      String outcome,
      String verdicts,
      String note,
      String report,
      String log) {}

  /**
   * The last slot's. It is {@code accepted} once the baseline that it differed from is replaced.
   */
  private record Trouble(Slot.Summary summary, Attempt attempt, boolean accepted) {}

  private record Event(Attempt attempt, String with, List<String> what, List<String> why) {}

  private record Timeline(String name, String statement, List<Span> spans) {}

  /** Slots in a row that gave a headline the same verdict. The template calls its methods. */
  record Span(String verdict, List<Slot> members) {
    /** A rerun comes after slots with higher numbers, so it is named apart. */
    String slots() {
      List<Slot> onward = new ArrayList<>();
      List<String> again = new ArrayList<>();
      for (Slot slot : members) {
        if (slot.attempt() > 1
            && (onward.isEmpty() || slot.slot() <= Iterables.getLast(onward).slot())) {
          again.add(slot.label());
        } else {
          onward.add(slot);
        }
      }
      return Stream.concat(
              onward.stream()
                  .limit(1)
                  .map(
                      first ->
                          first.label()
                              + (onward.size() == 1
                                  ? ""
                                  : " to slot " + Iterables.getLast(onward).slot())),
              again.stream())
          .collect(Collectors.joining("; "));
    }

    String dates() {
      String from = members.get(0).started().substring(0, 10);
      String to = Iterables.getLast(members).started().substring(0, 10);
      return from.equals(to) ? from : from + " to " + to;
    }
  }

  void write() throws IOException {
    Schedule schedule = history.schedule();
    Map<Slot, Attempt> attempts = new LinkedHashMap<>();
    for (Slot slot : history.slots()) {
      attempts.put(slot, attempt(slot));
    }
    Page.write(
        "history",
        new Model(
            schedule.name(),
            String.join(
                " · ",
                schedule.command(),
                schedule.when(),
                "fails on " + schedule.failOn().label(),
                "baseline " + Objects.requireNonNullElse(schedule.baseline(), "not yet made")),
            Lists.reverse(history.slots()).stream()
                .filter(
                    slot -> slot.outcome().hasResults() || slot.outcome() == Slot.Outcome.FAILED)
                .findFirst()
                .flatMap(
                    slot ->
                        trouble(slot)
                            .map(
                                summary ->
                                    new Trouble(
                                        summary,
                                        requireNonNull(attempts.get(slot)),
                                        isAccepted(slot))))
                .orElse(null),
            Lists.reverse(events(attempts)),
            timelines(),
            HistoryCharts.of(history.slots()),
            Lists.reverse(List.copyOf(attempts.values()))),
        history.page());
  }

  private boolean isAccepted(Slot slot) {
    String baseline = history.schedule().baseline();
    return slot.outcome().hasResults()
        && (slot.baseline() == null
            ? slot.run().equals(baseline)
            : !slot.baseline().equals(baseline));
  }

  private Attempt attempt(Slot slot) throws IOException {
    Optional<Path> report =
        new Runs(history.schedules().installation())
            .note(slot.run())
            .map(note -> new RunFolder(Path.of(note.folder())).report());
    return new Attempt(
        slot.label(),
        slot.started(),
        slot.outcome().label(),
        Stream.of(Verdict.values())
            .map(Verdict::label)
            .filter(verdict -> slot.verdicts().getOrDefault(verdict, 0) > 0)
            .map(verdict -> slot.verdicts().get(verdict) + " " + verdict)
            .collect(Collectors.joining(", ")),
        slot.note(),
        report.isEmpty() ? "" : address(report.get()),
        address(history.schedules().file(slot, ".log")));
  }

  private String address(Path file) throws IOException {
    return Files.exists(file)
        ? Stream.of(
                requireNonNull(history.page().getParent())
                    .relativize(file.toRealPath())
                    .toString()
                    .split("/"))
            .map(UrlEscapers.urlPathSegmentEscaper()::escape)
            .collect(Collectors.joining("/"))
        : "";
  }

  /** A slot of format 1 has no summary, so its note and its list of changes stand in. */
  private static Optional<Slot.Summary> trouble(Slot slot) {
    if (slot.summary() == null
        && (slot.outcome() == Slot.Outcome.DRIFT || slot.outcome() == Slot.Outcome.FAILED)) {
      List<String> causes = Comparison.causes(slot.drift());
      return Optional.of(
          new Slot.Summary(
              slot.note(),
              slot.label() + ", started " + slot.started(),
              causes.isEmpty() ? "not recorded" : String.join("; ", causes)));
    }
    return Optional.ofNullable(slot.summary());
  }

  private static List<Event> events(Map<Slot, Attempt> attempts) {
    List<Event> events = new ArrayList<>();
    List<Change> lastDrift = List.of();
    for (Map.Entry<Slot, Attempt> entry : attempts.entrySet()) {
      Slot slot = entry.getKey();
      Comparison previous = slot.previous();
      if (previous != null && !(previous.what().isEmpty() && previous.why().isEmpty())) {
        events.add(
            new Event(
                entry.getValue(),
                previous.with(),
                previous.what().isEmpty() ? List.of("no result or verdict") : previous.what(),
                previous.why().isEmpty() ? List.of("not recorded") : previous.why()));
      } else if (previous == null
          && (slot.outcome() == Slot.Outcome.FAILED || !slot.drift().equals(lastDrift))) {
        trouble(slot)
            .ifPresent(
                trouble ->
                    events.add(
                        new Event(
                            entry.getValue(),
                            "",
                            List.of(trouble.what()),
                            List.of(trouble.why()))));
      }
      lastDrift = slot.outcome().hasResults() ? slot.drift() : lastDrift;
    }
    return events;
  }

  private List<Timeline> timelines() {
    Map<String, List<Span>> spans = new LinkedHashMap<>();
    Map<String, String> statements = new HashMap<>();
    for (Slot slot : history.slots()) {
      for (Slot.Headline headline : slot.headlines()) {
        statements.put(headline.name(), headline.statement());
        List<Span> line = spans.computeIfAbsent(headline.name(), name -> new ArrayList<>());
        if (line.isEmpty() || !Iterables.getLast(line).verdict().equals(headline.verdict())) {
          line.add(new Span(headline.verdict(), new ArrayList<>()));
        }
        Iterables.getLast(line).members().add(slot);
      }
    }
    return spans.entrySet().stream()
        .map(
            line ->
                new Timeline(
                    line.getKey(), statements.getOrDefault(line.getKey(), ""), line.getValue()))
        .toList();
  }
}
