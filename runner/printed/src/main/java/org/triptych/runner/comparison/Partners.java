package org.triptych.runner.comparison;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;

/**
 * Gives the paper's rows, or its columns, their partners among ours. What could have two has none.
 */
final class Partners {
  private static final int MOST_TO_COMBINE = 5;
  private final List<Heading> papers;
  private final List<Heading> ours;
  private final Map<Heading, Heading> partners = new HashMap<>();
  private final Set<Heading> taken = new HashSet<>();
  private final Map<Heading, List<Heading>> rivals = new HashMap<>();
  private final Set<Heading> guessed = new LinkedHashSet<>();

  private Partners(List<Heading> papers, List<Heading> ours) {
    this.papers = papers;
    this.ours = ours;
  }

  static Partners byPosition(List<Heading> papers, List<Heading> ours, Axis axis) {
    InputException.require(
        papers.size() == ours.size(),
        "the paper has "
            + papers.size()
            + " "
            + axis.noun()
            + "s of figures and we have "
            + ours.size()
            + ", so they cannot be paired by position");
    Partners found = new Partners(papers, ours);
    IntStream.range(0, papers.size()).forEach(at -> found.pair(papers.get(at), ours.get(at)));
    return found;
  }

  /** The strictest spelling goes first, so a looser one pairs only what is left. */
  static Partners byLabels(List<Heading> papers, List<Heading> ours) {
    Partners found = new Partners(papers, ours);
    List<Function<Heading, Stream<?>>> spellings =
        List.of(
            heading -> Stream.of(heading.labels()),
            heading -> Stream.of(heading.labels().stream().map(Label::folded).toList()),
            heading ->
                Stream.of(
                    heading.labels().stream().map(Label::loose).collect(Collectors.joining("\n"))),
            heading -> joinedInAnyOrder(pieces(heading)));
    spellings.forEach(spelling -> found.pairBy(spelling, spelling));
    Set<Heading> spelt = Set.copyOf(found.partners.keySet());
    found.pairBy(heading -> wholeAndParts(heading, true), heading -> wholeAndParts(heading, false));
    if (papers.size() == 1
        && ours.size() == 1
        && (isUnnamed(papers.get(0)) || isUnnamed(ours.get(0)))) {
      found.pair(papers.get(0), ours.get(0));
    }
    papers.stream()
        .filter(paper -> found.partners.containsKey(paper) && !spelt.contains(paper))
        .forEach(found.guessed::add);
    return found;
  }

  private static boolean isUnnamed(Heading heading) {
    return heading.labels().stream()
        .allMatch(label -> Term.of(label).equals(Optional.of(Term.VALUE)));
  }

  private static List<String> pieces(Heading heading) {
    return heading.labels().stream().flatMap(label -> Label.pieces(label).stream()).toList();
  }

  /**
   * So that iris_accuracy meets Accuracy under Iris. Numbers stay apart, or 1 and 12 would meet 11
   * and 2.
   */
  private static Stream<String> joinedInAnyOrder(List<String> pieces) {
    if (pieces.size() <= 1
        || pieces.size() > 3
        || pieces.stream().filter(Figure::isNumber).count() > 1) {
      return pieces.isEmpty() ? Stream.empty() : Stream.of(String.join("\n", pieces));
    }
    return IntStream.range(0, pieces.size())
        .boxed()
        .flatMap(
            first -> {
              List<String> rest = new ArrayList<>(pieces);
              String head = rest.remove((int) first);
              return joinedInAnyOrder(rest).map(tail -> head + tail);
            });
  }

  /** Keys that two headings share if one has only some of the other's labels. */
  private static Stream<?> wholeAndParts(Heading heading, boolean ofThePaper) {
    List<String> pieces = pieces(heading).stream().sorted().toList();
    int all = pieces.size() > MOST_TO_COMBINE ? 0 : (1 << pieces.size()) - 1;
    return Stream.concat(
        Stream.of(Map.entry(ofThePaper, pieces)),
        IntStream.rangeClosed(1, all)
            .mapToObj(
                chosen ->
                    Map.entry(
                        !ofThePaper,
                        IntStream.range(0, pieces.size())
                            .filter(at -> (chosen >> at & 1) == 1)
                            .mapToObj(pieces::get)
                            .toList())));
  }

  private void pairBy(
      Function<Heading, Stream<?>> papersKeys, Function<Heading, Stream<?>> ourKeys) {
    List<Heading> open =
        papers.stream()
            .filter(paper -> !partners.containsKey(paper) && !rivals.containsKey(paper))
            .toList();
    Map<Object, List<Heading>> byKey = new HashMap<>();
    ours.stream()
        .filter(our -> !open.isEmpty() && !taken.contains(our))
        .forEach(
            our ->
                ourKeys
                    .apply(our)
                    .forEach(key -> byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(our)));
    Map<Heading, Integer> suitors = new HashMap<>();
    Map<List<Heading>, List<Heading>> candidates = new LinkedHashMap<>();
    for (List<Heading> twins :
        open.stream()
            .collect(
                Collectors.groupingBy(Heading::labels, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      List<Heading> found =
          papersKeys
              .apply(twins.get(0))
              .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
              .distinct()
              .limit(twins.size() + 2L)
              .toList();
      found.forEach(our -> suitors.merge(our, 1, Integer::sum));
      candidates.put(twins, found);
    }
    candidates.forEach(
        (twins, found) -> {
          if (found.size() == twins.size()
              && found.stream()
                  .allMatch(
                      our ->
                          suitors.getOrDefault(our, 0) == 1
                              && our.labels().equals(found.get(0).labels()))) {
            IntStream.range(0, twins.size()).forEach(at -> pair(twins.get(at), found.get(at)));
          } else if (!found.isEmpty()) {
            twins.forEach(paper -> rivals.put(paper, found));
          }
        });
  }

  private void pair(Heading paper, Heading our) {
    partners.put(paper, our);
    taken.add(our);
  }

  Optional<Heading> of(Heading paper) {
    return Optional.ofNullable(partners.get(paper));
  }

  /** Some of ours that fit it, where none could be chosen. */
  List<Heading> rivals(Heading paper) {
    return rivals.getOrDefault(paper, List.of());
  }

  /** The paper's that were paired although one side has labels that the other lacks. */
  Set<Heading> guessed() {
    return guessed;
  }
}
