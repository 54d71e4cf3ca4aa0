package org.triptych.sentences.hownet;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One sense's definition, in Liu and Li's four parts. Sememes and specific words are numbers.
 *
 * @param functionWord whether the definition stands in braces
 */
record Concept(boolean functionWord, int first, int[] others, Relations roles, Relations symbols) {
  private static final String SYMBOLS = "~^#%$*+&@?!";

  /** Sets of values by key, with the keys' numbers in rising order. */
  record Relations(int[] keys, int[][] values) {
    static Relations of(SortedMap<Integer, IntArrayList> byKey) {
      return new Relations(
          byKey.keySet().stream().mapToInt(key -> key).toArray(),
          byKey.values().stream().map(IntArrayList::toIntArray).toArray(int[][]::new));
    }
  }

  /** Every sememe and specific word of the definition. */
  IntStream mentions() {
    return Stream.of(new int[][] {{first}, others}, roles.values(), symbols.values())
        .flatMap(Arrays::stream)
        .flatMapToInt(Arrays::stream);
  }

  /** As one list, in which each array follows its length. */
  int[] numbers() {
    Stream<int[]> arrays =
        Stream.of(
                new int[][] {others, roles.keys()},
                roles.values(),
                new int[][] {symbols.keys()},
                symbols.values())
            .flatMap(Arrays::stream);
    return IntStream.concat(
            IntStream.of(functionWord ? 1 : 0, first),
            arrays.flatMapToInt(
                array -> IntStream.concat(IntStream.of(array.length), Arrays.stream(array))))
        .toArray();
  }

  /** The concept that has these {@link #numbers}. */
  static Concept of(IntBuffer numbers) {
    return new Concept(
        numbers.get() == 1, numbers.get(), array(numbers), relations(numbers), relations(numbers));
  }

  private static int[] array(IntBuffer numbers) {
    int[] array = new int[numbers.get()];
    numbers.get(array);
    return array;
  }

  private static Relations relations(IntBuffer numbers) {
    int[] keys = array(numbers);
    int[][] values = new int[keys.length][];
    Arrays.setAll(values, any -> array(numbers));
    return new Relations(keys, values);
  }

  /** Parses a definition such as {@code human|人,#occupation|职位,(China|中国)}. */
  static Concept parse(String definition, Sememes sememes) {
    boolean functionWord = definition.startsWith("{");
    List<String> items =
        items(functionWord ? definition.replace("{", "").replace("}", "") : definition);
    IntArrayList others = new IntArrayList();
    SortedMap<Integer, IntArrayList> roles = new TreeMap<>();
    SortedMap<Integer, IntArrayList> symbols = new TreeMap<>();
    for (String item : items.subList(1, items.size())) {
      int equals = item.indexOf('=');
      if (SYMBOLS.indexOf(item.charAt(0)) >= 0) {
        add(symbols, item.charAt(0), sememes.number(withoutSymbols(item)));
      } else if (equals > 0 && item.startsWith("(")) {
        // Liu and Li's third form of a relation: (role=specific word).
        add(
            roles,
            sememes.number(item.substring(1, equals + 1)),
            sememes.number("(" + item.substring(equals + 1)));
      } else if (equals > 0) {
        add(
            roles,
            sememes.number(item.substring(0, equals + 1)),
            sememes.number(withoutSymbols(item.substring(equals + 1))));
      } else {
        others.add(sememes.number(item));
      }
    }
    return new Concept(
        functionWord,
        sememes.number(withoutSymbols(items.get(0))),
        others.toIntArray(),
        Relations.of(roles),
        Relations.of(symbols));
  }

  private static void add(Map<Integer, IntArrayList> relations, int key, int value) {
    relations.computeIfAbsent(key, absent -> new IntArrayList()).add(value);
  }

  private static String withoutSymbols(String item) {
    int start = 0;
    while (start < item.length() && SYMBOLS.indexOf(item.charAt(start)) >= 0) {
      start++;
    }
    return item.substring(start).strip();
  }

  /** Splits at the commas outside brackets. There is always a first item, if only an empty one. */
  private static List<String> items(String definition) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at <= definition.length(); at++) {
      char next = at < definition.length() ? definition.charAt(at) : ',';
      depth = next == '(' ? depth + 1 : next == ')' ? Math.max(0, depth - 1) : depth;
      if (next == ',' && (depth == 0 || at == definition.length())) {
        String item = definition.substring(start, at).strip();
        if (!item.isEmpty()) {
          items.add(item);
        }
        start = at + 1;
      }
    }
    return items.isEmpty() ? List.of("") : items;
  }
}
