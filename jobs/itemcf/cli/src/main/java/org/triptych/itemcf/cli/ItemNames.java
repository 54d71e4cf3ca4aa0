package org.triptych.itemcf.cli;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.itemcf.Ids;
import org.triptych.itemcf.Titles;

/** Translates between a model's item numbers and what people call the items. */
final class ItemNames {
  private static final String ID = "id:";
  private static final int SUGGESTIONS = 5;

  /**
   * Suggestions compare with every title, so only so many names get them, by so many characters.
   */
  private static final int MOST_EXPLAINED = 5;

  private static final int MOST_COMPARED = 100;
  private final Ids items;
  private final Titles titles;
  private @Nullable TitleIndex index;

  ItemNames(Ids items, Titles titles) {
    this.items = items;
    this.titles = titles;
  }

  String id(int item) {
    return items.get(item);
  }

  String title(int item) {
    return titles.of(id(item));
  }

  /** The known ones of these items, in order. The others are warned of, unless none is known. */
  int[] findAll(List<String> ids, List<String> liked, Consumer<String> warnings) {
    Map<String, Integer> found = new LinkedHashMap<>();
    ids.stream()
        .map(String::strip)
        .forEach(id -> found.put(id, byId(id) >= 0 ? byId(id) : only(byTitle(id))));
    for (String name : liked.stream().map(String::strip).toList()) {
      List<Integer> titled = byTitle(name);
      // A title may hold commas, so they divide only a list of ids.
      List<String> parts =
          titled.isEmpty() && byId(name) < 0 && name.matches("[^\\s,，、]+(\\s*[,，、]\\s*[^\\s,，、]+)+")
              ? List.of(name.split("\\s*[,，、]\\s*"))
              : List.of();
      if (parts.stream().anyMatch(part -> byId(part) >= 0)) {
        parts.forEach(part -> found.put(part, byId(part)));
      } else {
        found.put(name, titled.isEmpty() ? byId(name) : only(titled));
        if (only(titled) >= 0 && byId(name) >= 0 && byId(name) != only(titled)) {
          warnings.accept(
              "\""
                  + name
                  + "\" is taken as a title; for the item with that id, write "
                  + ID
                  + name);
        }
      }
    }
    List<String> absent =
        found.entrySet().stream()
            .filter(each -> each.getValue() < 0)
            .map(Map.Entry::getKey)
            .toList();
    if (absent.size() == found.size()) {
      throw new InputException(unknown(absent.get(0)));
    }
    for (int i = 0; i < absent.size(); i++) {
      warnings.accept(
          "one liked item is left out: "
              + (i < MOST_EXPLAINED
                  ? unknown(absent.get(i))
                  : "the model has no single item \"" + absent.get(i) + "\""));
    }
    return found.values().stream()
        .mapToInt(item -> item)
        .filter(item -> item >= 0)
        .distinct()
        .sorted()
        .toArray();
  }

  /** The one item with this id or title. */
  int find(String typed) {
    String name = typed.strip();
    List<Integer> found =
        Stream.concat(Stream.of(byId(name)).filter(item -> item >= 0), byTitle(name).stream())
            .distinct()
            .toList();
    if (found.size() != 1) {
      throw new InputException(found.isEmpty() ? unknown(name) : several(name, found));
    }
    return found.get(0);
  }

  private static int only(List<Integer> found) {
    return found.size() == 1 ? found.get(0) : -1;
  }

  private int byId(String name) {
    return items.indexOf(name) >= 0 || !name.startsWith(ID)
        ? items.indexOf(name)
        : items.indexOf(name.substring(ID.length()).strip());
  }

  private synchronized List<Integer> byTitle(String name) {
    if (index == null) {
      index = new TitleIndex(titles.byId().isEmpty() ? 0 : items.size(), this::title);
    }
    return index.find(name);
  }

  private String several(String name, List<Integer> found) {
    return "\""
        + name
        + "\" fits "
        + found.size()
        + " items; write one as it stands here, or as "
        + ID
        + "ID:"
        + listed(found.stream().limit(2 * SUGGESTIONS));
  }

  private String listed(Stream<Integer> some) {
    return some.map(item -> "\n  " + id(item) + "  " + title(item)).collect(Collectors.joining());
  }

  private String unknown(String typed) {
    if (titles.byId().isEmpty()) {
      return Spelling.unknown("item", typed, items.asList())
          + " Add --titles FILE to search by title.";
    }
    if (byTitle(typed).size() > 1) {
      return several(typed, byTitle(typed));
    }
    String whole = titles.byId().getOrDefault(typed, typed);
    String wanted =
        whole
            .substring(0, Math.min(whole.length(), MOST_COMPARED))
            .replaceFirst("(?i)^(the|an?) ", "");
    int[] distances =
        IntStream.range(0, items.size())
            .map(item -> Spelling.distanceWithin(wanted, title(item)))
            .toArray();
    return "the model has no single item \""
        + typed
        + "\". The nearest titles, with their ids:"
        + listed(
            IntStream.range(0, items.size())
                .boxed()
                .sorted(
                    Comparator.<Integer>comparingInt(item -> distances[item])
                        .thenComparing(item -> title(item).length()))
                .limit(SUGGESTIONS));
  }
}
