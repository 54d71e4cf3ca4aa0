package org.triptych.runner.history;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Digits;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Condition;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Published;
import org.triptych.runner.experiment.TableSpec;

/** The edits of an experiment's file that can change a verdict on the same results. */
final class ClaimEdits {
  private static final String PUBLISHED = "published ";

  private ClaimEdits() {}

  static boolean isOfThePapersTable(Change edit) {
    return edit.subject().contains("'s " + PUBLISHED);
  }

  static List<Change> between(Experiment before, Experiment after) {
    Map<String, Map<String, String>> was = terms(before);
    Map<String, Map<String, String>> now = terms(after);
    List<Change> edits = new ArrayList<>();
    for (String subject : both(was, now)) {
      Map<String, String> first = was.get(subject);
      Map<String, String> second = now.get(subject);
      if (first != null && second != null) {
        for (String term : both(first, second)) {
          edits.add(
              edit(
                  before,
                  subject + "'s " + term,
                  first.getOrDefault(term, ""),
                  second.getOrDefault(term, "")));
        }
      } else if (first != null) {
        edits.add(edit(before, subject, "in the experiment's file", ""));
      }
    }
    edits.removeIf(edit -> edit.before().equals(edit.after()));
    return edits;
  }

  private static List<String> both(Map<String, ?> one, Map<String, ?> other) {
    return Stream.concat(one.keySet().stream(), other.keySet().stream()).distinct().toList();
  }

  private static Change edit(Experiment experiment, String subject, String before, String after) {
    return Change.of(Change.Kind.CLAIM, experiment.name(), subject, before, after);
  }

  /** By claim, headline and table, all that the judge reads of it. Wording is left out. */
  private static Map<String, Map<String, String>> terms(Experiment experiment) {
    Map<String, Map<String, String>> terms = new LinkedHashMap<>();
    experiment
        .claims()
        .forEach(claim -> terms.put("claim " + claim.id(), terms(claim, experiment)));
    experiment
        .headlines()
        .forEach(
            headline ->
                terms.put(
                    "headline " + headline.id(), Map.of("claims", headline.readings().toString())));
    experiment.tables().forEach(table -> terms.put("table " + table.name(), terms(table)));
    return terms;
  }

  private static Map<String, String> terms(Claim claim, Experiment experiment) {
    Map<String, String> terms = new LinkedHashMap<>();
    terms.put("margin", claim.expect().describe());
    terms.put("figure from the paper", text(claim.paper()));
    terms.put("measure", text(claim.measure()));
    terms.put("each", String.join(", ", claim.each()));
    terms.put("searched", String.valueOf(claim.searched()));
    for (String need : claim.needs()) {
      Condition condition = experiment.conditions().get(need);
      terms.put(
          "condition " + need,
          condition == null
              ? "required"
              : condition.fact()
                  + (condition.atLeast() == null ? " equals " : " at least ")
                  + text(condition.equalTo())
                  + text(condition.atLeast()));
    }
    return terms;
  }

  private static Map<String, String> terms(TableSpec table) {
    Map<String, String> terms = new LinkedHashMap<>();
    terms.put("source", (table.from() + " " + text(table.pattern())).strip());
    terms.put("keys", String.join(", ", table.keys()));
    terms.put("repeats", text(table.repeats()));
    Published paper = table.published();
    if (paper != null) {
      terms.put(PUBLISHED + "runs", String.valueOf(paper.runs()));
      terms.put(PUBLISHED + "labels", text(new TreeMap<>(paper.rename())));
      paper
          .layout()
          .rows()
          .forEach(
              row ->
                  terms.merge(
                      PUBLISHED
                          + "row "
                          + String.join(
                              " ", row.cells().subList(0, Math.min(1, row.cells().size()))),
                      String.join(" ", row.cells()),
                      (one, other) -> one + "; " + other));
    }
    return terms;
  }

  private static String text(Measure measure) {
    return Stream.of(
            measure.kind().name().toLowerCase(Locale.ROOT),
            measure.table(),
            String.join(" over ", measure.figures()),
            text(new TreeMap<>(measure.where())),
            text(measure.along()),
            text(measure.from()),
            text(measure.between()),
            text(measure.of()),
            measure.better() == Measure.Better.LOWER ? "lower is better" : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private static String text(@Nullable Object value) {
    return value instanceof BigDecimal number
        ? Digits.of(number)
        : value instanceof Map<?, ?> map && map.isEmpty() ? "" : Objects.toString(value, "");
  }
}
