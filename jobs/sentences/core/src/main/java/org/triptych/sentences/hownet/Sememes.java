package org.triptych.sentences.hownet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;
import org.triptych.formats.StoredInput;
import org.triptych.formats.StoredOutput;

/** The trees of {@code WHOLE.DAT}, and numbers for every other name that definitions use. */
final class Sememes {
  /** The path length between sememes of different trees. */
  static final int APART = 20;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final int[] parents;
  private final int[] depths;

  /** Reads lines of a number, a name and the parent's number; a root is its own parent. */
  Sememes(Source file) {
    Map<String, Integer> byLabel = new HashMap<>();
    List<String> parentLabels = new ArrayList<>();
    List<Long> lines = new ArrayList<>();
    Lines.forEach(
        file,
        (line, number) -> {
          String[] cells = line.strip().split("\\s+");
          if (cells.length < 3 || byLabel.put(cells[0], names.size()) != null) {
            throw InputException.at(
                file.name(), number, "expected a new number, a sememe and its parent's number");
          }
          String name = String.join(" ", Arrays.copyOfRange(cells, 1, cells.length - 1));
          numbers.putIfAbsent(name, names.size());
          names.add(name);
          parentLabels.add(cells[cells.length - 1]);
          lines.add(number);
        });
    InputException.require(!names.isEmpty(), file.name() + " holds no sememes");
    parents = parentLabels.stream().mapToInt(label -> byLabel.getOrDefault(label, -1)).toArray();
    depths = new int[parents.length];
    for (int sememe = 0; sememe < parents.length; sememe++) {
      for (int at = sememe; parents[at] != at; at = parents[at]) {
        if (parents[at] < 0 || ++depths[sememe] > parents.length) {
          throw InputException.at(
              file.name(), lines.get(at), "the parents of " + names.get(at) + " lead to no root");
        }
      }
    }
  }

  /** Reads what {@link #write} wrote. No name can be numbered afterwards. */
  Sememes(StoredInput in) {
    names.addAll(in.texts());
    parents = in.integers();
    depths = in.integers();
  }

  void write(StoredOutput out) throws IOException {
    out.texts(names);
    out.integers(parents);
    out.integers(depths);
  }

  /** The number of a name. One that the trees lack becomes a tree of its own. */
  int number(String name) {
    return numbers.computeIfAbsent(
        name,
        absent -> {
          names.add(name);
          return names.size() - 1;
        });
  }

  int size() {
    return names.size();
  }

  String name(int number) {
    return names.get(number);
  }

  /** The trees as text, whatever the file's encoding and spacing. */
  String content() {
    return names.subList(0, parents.length) + Arrays.toString(parents);
  }

  /** The lowest sememe at or above both, unless they are in different trees. */
  OptionalInt commonAncestor(int a, int b) {
    for (int above = a; above < parents.length && b < parents.length; above = parents[above]) {
      if (distance(above, b) == depths[b] - depths[above]) {
        return OptionalInt.of(above);
      }
      if (depths[above] == 0) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Whether this is a bracketed specific word rather than a sememe. */
  boolean isSpecificWord(int number) {
    return number >= parents.length && names.get(number).startsWith("(");
  }

  int distance(int a, int b) {
    if (a >= parents.length || b >= parents.length) {
      return a == b ? 0 : APART;
    }
    int left = a;
    int right = b;
    int links = 0;
    for (; left != right; links++) {
      if (depths[left] > depths[right]) {
        left = parents[left];
      } else if (depths[right] > 0) {
        right = parents[right];
      } else {
        return APART;
      }
    }
    return links;
  }
}
