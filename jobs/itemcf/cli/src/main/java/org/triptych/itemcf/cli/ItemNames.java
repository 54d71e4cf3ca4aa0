package org.triptych.itemcf.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.itemcf.Ids;
import org.triptych.itemcf.Titles;

/** Translates between a model's item numbers and what people call the items. */
record ItemNames(Ids items, Titles titles) {
  private static final int SUGGESTIONS = 5;

  /**
   * Suggestions compare with every title, so only so many names get them, by so many characters.
   */
  private static final int MOST_EXPLAINED = 5;

  private static final int MOST_COMPARED = 100;

  String id(int item) {
    return items.get(item);
  }

  String title(int item) {
    return titles.of(id(item));
  }

  /** The known ones of these items, in order. The others are warned of, unless none is known. */
  int[] findAll(List<String> typed, Consumer<String> warnings) {
    // A title may hold commas, so they divide only where that finds an item.
    List<String> names =
        typed.stream()
            .flatMap(
                name -> {
                  List<String> parts = List.of(name.split("\\s*[,，、]\\s*"));
                  boolean isList =
                      lookUp(name) < 0
                          && parts.stream().anyMatch(part -> items.indexOf(part) >= 0)
                          && parts.stream()
                              .allMatch(part -> !part.contains(" ") || items.indexOf(part) >= 0);
                  return isList ? parts.stream() : Stream.of(name);
                })
            .toList();
    int[] known =
        names.stream()
            .mapToInt(this::lookUp)
            .filter(item -> item >= 0)
            .distinct()
            .sorted()
            .toArray();
    if (known.length == 0) {
      throw new InputException(unknown(names.get(0)));
    }
    List<String> absent = names.stream().distinct().filter(name -> lookUp(name) < 0).toList();
    for (int i = 0; i < absent.size(); i++) {
      warnings.accept(
          "one liked item is left out: "
              + (i < MOST_EXPLAINED
                  ? unknown(absent.get(i))
                  : "the model has no single item \"" + absent.get(i) + "\""));
    }
    return known;
  }

  /** The item with this id, or else the only one with this title. */
  int find(String typed) {
    int item = lookUp(typed);
    if (item < 0) {
      throw new InputException(unknown(typed));
    }
    return item;
  }

  private int lookUp(String typed) {
    int byId = items.indexOf(typed);
    if (byId >= 0 || typed.isEmpty()) {
      return byId;
    }
    int[] byTitle =
        IntStream.range(0, items.size())
            .filter(item -> title(item).equalsIgnoreCase(typed))
            .toArray();
    return byTitle.length == 1 ? byTitle[0] : -1;
  }

  private String unknown(String typed) {
    if (titles.byId().isEmpty()) {
      return Spelling.unknown("item", typed, items.asList())
          + " Add --titles FILE to search by title.";
    }
    String whole = titles.byId().getOrDefault(typed, typed);
    String wanted = whole.substring(0, Math.min(whole.length(), MOST_COMPARED));
    Map<Integer, Integer> distances =
        IntStream.range(0, items.size())
            .boxed()
            .collect(
                Collectors.toMap(
                    item -> item, item -> Spelling.distanceWithin(wanted, title(item))));
    String near =
        distances.keySet().stream()
            .sorted(
                Comparator.<Integer, Integer>comparing(distances::get)
                    .thenComparing(item -> title(item).length())
                    .thenComparing(item -> item))
            .limit(SUGGESTIONS)
            .map(item -> "\n  " + id(item) + "  " + title(item))
            .collect(Collectors.joining());
    return "the model has no single item \""
        + typed
        + "\". The nearest titles, with their ids:"
        + near;
  }
}
