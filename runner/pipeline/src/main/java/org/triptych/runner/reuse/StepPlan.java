package org.triptych.runner.reuse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.graph.Step;
import org.triptych.runner.graph.StepGraph;
import org.triptych.runner.shell.NamedFiles;

/** Which steps of one experiment can be reused, and why the others cannot. */
public final class StepPlan {
  private static final String HBASE = "what is in HBase";
  private static final String OUTPUT = "the output of ";

  private final StepStore store;
  private final StepGraph graph;
  private final Inputs inputs;
  private final Predicate<StepStore.Entry> allowed;
  private final Map<String, Map<String, String>> received = new HashMap<>();
  private final Map<String, Decision> decisions = new HashMap<>();
  private final Map<String, String> results = new HashMap<>();
  private @Nullable NavigableSet<String> keys;

  /** Reads all that a step receives, other than the output of other steps. */
  public interface Inputs {
    /** By what the user calls it, the content of each as it is now. */
    Map<String, String> of(Step step) throws IOException;
  }

  /** What becomes of a step. */
  public enum Action {
    REUSE,
    RUN,
    /** It depends on whether a step before it gives the same output as before. */
    MAY_RUN
  }

  /** An action with its reason, and the stored step if it is reused. */
  public record Decision(Action action, String why, Optional<StepStore.Entry> entry) {
    Decision(Action action, String why) {
      this(action, why, Optional.empty());
    }
  }

  /** {@code allowed} says which stored outputs may be taken. */
  public StepPlan(
      StepStore store, StepGraph graph, Inputs inputs, Predicate<StepStore.Entry> allowed) {
    this.store = store;
    this.graph = graph;
    this.inputs = inputs;
    this.allowed = allowed;
  }

  /** Decides the steps that are still open, as far as the steps that have finished allow. */
  public void decide() throws IOException {
    List<Step> open =
        graph.steps().stream()
            .filter(
                step ->
                    !decisions.containsKey(step.name())
                        || decision(step).action() == Action.MAY_RUN)
            .filter(step -> !results.containsKey(step.name()))
            .collect(Collectors.toCollection(ArrayList::new));
    do {
      for (Step step : open) {
        decide(step);
      }
    } while (refillHbase(open));
  }

  /**
   * HBase starts empty, so a step that uses it needs every earlier step that did. Makes one such
   * step run, takes it from the open ones, and says whether there was any.
   */
  private boolean refillHbase(List<Step> open) {
    for (Step user : graph.steps()) {
      Action action = decision(user).action();
      for (Step earlier : graph.fillingHbaseFor(user)) {
        Action its = decision(earlier).action();
        if (action != Action.REUSE && its != Action.RUN && its != action && open.remove(earlier)) {
          results.remove(earlier.name());
          decisions.put(
              earlier.name(), new Decision(Action.RUN, "it may fill HBase for " + user.name()));
          return true;
        }
      }
    }
    return false;
  }

  /** Decides one step by what it receives now. The steps that it reads must have been decided. */
  public void decide(Step step) throws IOException {
    received.put(step.name(), inputs.of(step));
    Optional<String> always =
        Stream.concat(Stream.of(step), graph.fillingHbaseFor(step).stream())
            .flatMap(each -> each.alwaysRuns().or(() -> tooLarge(each)).stream())
            .findFirst();
    Decision decision = always.isPresent() ? new Decision(Action.RUN, always.get()) : look(step);
    decisions.put(step.name(), decision);
    results.remove(step.name());
    decision.entry().ifPresent(entry -> results.put(step.name(), entry.result()));
  }

  private Optional<String> tooLarge(Step step) {
    return requireNonNull(received.get(step.name())).entrySet().stream()
        .filter(input -> input.getValue().equals(NamedFiles.TOO_LARGE))
        .map(
            input ->
                input.getKey()
                    + " is "
                    + NamedFiles.TOO_LARGE
                    + "; make it a parameter of type data")
        .findFirst();
  }

  private Decision look(Step step) throws IOException {
    List<String> awaited =
        Stream.concat(Stream.of(step), graph.fillingHbaseFor(step).stream())
            .flatMap(each -> each.reads().stream())
            .distinct()
            .filter(name -> !results.containsKey(name))
            .toList();
    Map<String, String> ingredients = ingredients(step);
    if (!awaited.isEmpty()) {
      return awaiting(step, awaited, ingredients);
    }
    Optional<StepStore.Entry> stored =
        store.find(StepStore.keyOf(graph.name(), step.name(), ingredients));
    if (stored.isEmpty()) {
      return new Decision(
          Action.RUN,
          earlier(step).stream()
              .max(Comparator.comparing(StepStore.Entry::made))
              .map(last -> changes(last.ingredients(), ingredients))
              .orElse("it has no stored result"));
    }
    if (!allowed.test(stored.get())) {
      return new Decision(Action.RUN, "--force and --from reuse nothing");
    }
    Optional<String> changed = stored.get().environment().firstChange();
    if (changed.isPresent()) {
      return new Decision(Action.RUN, changed.get() + " changed");
    }
    return store.isIntact(stored.get())
        ? new Decision(Action.REUSE, "unchanged since " + stored.get().made(), stored)
        : new Decision(Action.RUN, "its stored output was altered");
  }

  /** The store is listed once, however many steps there are. */
  private List<StepStore.Entry> earlier(Step step) throws IOException {
    if (keys == null) {
      keys = store.keys();
    }
    return store.entries(keys, graph.name(), step.name());
  }

  private Decision awaiting(Step step, List<String> awaited, Map<String, String> ingredients)
      throws IOException {
    Set<String> unknown =
        Stream.concat(Stream.of(HBASE), awaited.stream().map(name -> OUTPUT + name))
            .collect(Collectors.toSet());
    boolean possible = false;
    for (StepStore.Entry entry : earlier(step)) {
      possible |=
          graph.sequential()
              && allowed.test(entry)
              && changed(entry.ingredients(), ingredients).allMatch(unknown::contains)
              && entry.environment().firstChange().isEmpty();
    }
    String reads = "it reads " + awaited.get(awaited.size() - 1);
    return possible
        ? new Decision(
            Action.MAY_RUN, reads + ", so it may run; it is reused if that output stays the same")
        : new Decision(Action.RUN, reads + ", which will run");
  }

  /** All that goes into a step. The steps before it must have been reused or have finished. */
  public Map<String, String> ingredients(Step step) {
    Map<String, String> ingredients =
        new LinkedHashMap<>(requireNonNull(received.get(step.name())));
    step.reads().forEach(name -> ingredients.put(OUTPUT + name, results.getOrDefault(name, "")));
    // The last one's ingredients cover those before it.
    graph.fillingHbaseFor(step).stream()
        .reduce((earlier, later) -> later)
        .ifPresent(
            last ->
                ingredients.put(
                    HBASE, StepStore.keyOf(graph.name(), last.name(), ingredients(last))));
    return ingredients;
  }

  /** If a file that the step names changed while it ran, nobody can say which content it read. */
  public boolean stillReceivesTheSame(Step step) throws IOException {
    return tooLarge(step).isEmpty() && inputs.of(step).equals(received.get(step.name()));
  }

  private static Stream<String> changed(Map<String, String> before, Map<String, String> now) {
    return Stream.concat(now.keySet().stream(), before.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(before.get(name), now.get(name)));
  }

  private static String changes(Map<String, String> before, Map<String, String> now) {
    return changed(before, now)
        .map(
            name -> {
              String change = before.get(name) + " to " + now.get(name);
              return name + " changed" + (change.length() <= 40 ? " from " + change : "");
            })
        .collect(Collectors.joining("; "));
  }

  /** {@code result} is a checksum of all that later steps can see of it. */
  public void finished(Step step, String result) {
    results.put(step.name(), result);
  }

  public Decision decision(Step step) {
    return requireNonNull(decisions.get(step.name()));
  }
}
