package org.triptych.runner.schedule;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.history.Change;
import org.triptych.runner.report.Page;
import org.triptych.runner.results.Table;

/** A schedule's page: what changed, when, and why. */
record HistoryPage(History history) {
  private static final int MOST_POINTS = 100;

  private record Model(
      String name,
      String summary,
      Slot.@Nullable Summary trouble,
      List<Event> events,
      List<Timeline> timelines,
      List<String> charts,
      String slots) {}

  private record Event(
      String slot,
      String started,
      String outcome,
      String with,
      List<String> what,
      List<String> why) {}

  private record Timeline(String name, String statement, List<Span> spans) {}

  /** Slots in a row that gave a headline the same verdict. The template calls its methods. */
  record Span(String verdict, Slot first, Slot last) {
    String slots() {
      return first.equals(last) ? first.label() : first.label() + " to " + last.label();
    }

    String dates() {
      String from = first.started().substring(0, 10);
      return last.started().startsWith(from)
          ? from
          : from + " to " + last.started().substring(0, 10);
    }
  }

  void write() throws IOException {
    Schedule schedule = history.schedule();
    List<Event> events = events();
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
                .flatMap(HistoryPage::trouble)
                .orElse(null),
            Lists.reverse(events),
            timelines(),
            charts(),
            new Table(history.table()).html()),
        history.page());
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

  private List<Event> events() {
    List<Event> events = new ArrayList<>();
    List<Change> lastDrift = List.of();
    for (Slot slot : history.slots()) {
      Comparison previous = slot.previous();
      if (previous != null && !previous.what().isEmpty()) {
        events.add(event(slot, previous.with(), previous.what(), previous.explanation()));
      } else if (previous != null && !previous.why().isEmpty()) {
        events.add(event(slot, previous.with(), List.of("no result or verdict"), previous.why()));
      } else if (previous == null
          && (slot.outcome() == Slot.Outcome.FAILED || !slot.drift().equals(lastDrift))) {
        trouble(slot)
            .ifPresent(
                trouble ->
                    events.add(event(slot, "", List.of(trouble.what()), List.of(trouble.why()))));
      }
      lastDrift = slot.outcome().hasResults() ? slot.drift() : lastDrift;
    }
    return events;
  }

  private static Event event(Slot slot, String with, List<String> what, List<String> why) {
    return new Event(slot.label(), slot.started(), slot.outcome().label(), with, what, why);
  }

  private List<Timeline> timelines() {
    Map<String, List<Span>> spans = new LinkedHashMap<>();
    Map<String, String> statements = new HashMap<>();
    for (Slot slot : history.slots()) {
      for (Slot.Headline headline : slot.headlines()) {
        statements.put(headline.name(), headline.statement());
        List<Span> line = spans.computeIfAbsent(headline.name(), name -> new ArrayList<>());
        boolean goesOn =
            !line.isEmpty() && Iterables.getLast(line).verdict().equals(headline.verdict());
        Slot first = goesOn ? line.remove(line.size() - 1).first() : slot;
        line.add(new Span(headline.verdict(), first, slot));
      }
    }
    return spans.entrySet().stream()
        .map(
            line ->
                new Timeline(
                    line.getKey(), statements.getOrDefault(line.getKey(), ""), line.getValue()))
        .toList();
  }

  /** A later attempt ran on later code and data, so each slot is shown by its first results. */
  private List<String> charts() {
    Map<Integer, Slot> firstResults = new TreeMap<>();
    history.slots().stream()
        .filter(slot -> slot.outcome().hasResults())
        .forEach(slot -> firstResults.putIfAbsent(slot.slot(), slot));
    Map<String, List<Series.Value>> values = new LinkedHashMap<>();
    Map<String, Slot.Measured> latest = new LinkedHashMap<>();
    for (Slot slot :
        Iterables.skip(firstResults.values(), Math.max(0, firstResults.size() - MOST_POINTS))) {
      for (Slot.Measured figure : slot.figures()) {
        Slot.Measured before = latest.put(figure.name(), figure);
        boolean moved = before == null ? figure.drifted() : before.value() != figure.value();
        values
            .computeIfAbsent(figure.name(), name -> new ArrayList<>())
            .add(
                new Series.Value(
                    slot.slot(),
                    figure.value(),
                    Objects.requireNonNullElse(figure.low(), figure.value()),
                    Objects.requireNonNullElse(figure.high(), figure.value()),
                    moved && !figure.timed() ? kindsOfCause(slot) : ""));
      }
    }
    return latest.values().stream()
        .map(
            figure ->
                new Chart(
                        figure.name(),
                        "slot",
                        "measured",
                        false,
                        List.of(),
                        List.of(
                            new Series(
                                figure.timed() ? "rests on timings" : "deterministic",
                                Series.Origin.MEASURED,
                                0,
                                values.getOrDefault(figure.name(), List.of()))),
                        figure.data())
                    .svg())
        .toList();
  }

  private static String kindsOfCause(Slot slot) {
    Comparison previous = slot.previous();
    String kinds =
        (previous == null ? Comparison.causes(slot.drift()) : previous.why())
            .stream()
                .filter(cause -> cause.contains(":"))
                .map(cause -> cause.substring(0, cause.indexOf(':')))
                .distinct()
                .collect(Collectors.joining(", "));
    return kinds.isEmpty() ? "changed" : kinds;
  }
}
