package org.triptych.wordnet;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The hypernym links between numbered synsets. It may have several roots, and cycles. */
public final class Taxonomy {
  private final IntFunction<int[]> parents;
  private final AtomicReferenceArray<Ancestry> ancestries;
  private final int[] heights;

  /** A synset and all above it in rising order, with the fewest links to each and its height. */
  private record Ancestry(int[] synsets, int[] links, int[] heights) {}

  public Taxonomy(int[][] parents) {
    this(parents.length, synset -> parents[synset]);
  }

  /** Asks for a synset's parents only when it needs them. */
  public Taxonomy(int size, IntFunction<int[]> parents) {
    this.parents = parents;
    ancestries = new AtomicReferenceArray<>(size);
    heights = new int[size];
  }

  public int size() {
    return heights.length;
  }

  /** The direct hypernyms. Do not change the array. */
  public int[] parents(int synset) {
    return parents.apply(synset);
  }

  /** The distinct direct hypernyms of any of these synsets. */
  public int[] parents(int[] synsets) {
    return Arrays.stream(synsets)
        .flatMap(synset -> Arrays.stream(parents(synset)))
        .distinct()
        .toArray();
  }

  /** The direct hyponyms of any of these synsets. */
  public int[] children(int[] synsets) {
    IntOpenHashSet above = new IntOpenHashSet(synsets);
    return IntStream.range(0, heights.length)
        .filter(synset -> Arrays.stream(parents(synset)).anyMatch(above::contains))
        .toArray();
  }

  /** A synset's place below one of several roots. */
  public record Descendant(int root, int links) {}

  /**
   * These synsets and those below them, in whole levels, until there are more than {@code limit}.
   */
  public Map<Integer, Descendant> descendants(int[] roots, int limit) {
    Map<Integer, Descendant> found = new TreeMap<>();
    Descendant[] places = new Descendant[heights.length];
    Arrays.stream(roots).forEach(root -> found.put(root, new Descendant(root, 0)));
    for (int size = 0; size < found.size() && found.size() <= limit; ) {
      size = found.size();
      found.forEach((synset, place) -> places[synset] = place);
      for (int synset = 0; synset < heights.length; synset++) {
        for (int parent : parents(synset)) {
          if (places[parent] != null && places[synset] == null) {
            found.putIfAbsent(
                synset, new Descendant(places[parent].root(), places[parent].links() + 1));
          }
        }
      }
    }
    return found;
  }

  /** The maximum of Wu-Palmer over the pairs of two lists of senses. */
  public double wuPalmer(int[] first, int[] second) {
    double best = 0;
    for (int a : first) {
      for (int b : second) {
        best = Math.max(best, wuPalmer(a, b));
      }
    }
    return best;
  }

  /** The maximum over common ancestors of 2k/(i+j+2k), from 0 (there is none) to 1 (the same). */
  public double wuPalmer(int a, int b) {
    Ancestry left = ancestry(a);
    Ancestry right = ancestry(b);
    double best = 0;
    int i = 0;
    int j = 0;
    while (i < left.synsets.length && j < right.synsets.length) {
      if (left.synsets[i] < right.synsets[j]) {
        i++;
      } else if (left.synsets[i] > right.synsets[j]) {
        j++;
      } else {
        best = Math.max(best, score(left.links[i] + right.links[j++], left.heights[i++]));
      }
    }
    return best;
  }

  /** The common ancestor that gives two synsets their Wu-Palmer score, if they have one. */
  public OptionalInt sharedConcept(int a, int b) {
    Ancestry left = ancestry(a);
    Ancestry right = ancestry(b);
    double best = wuPalmer(a, b);
    return IntStream.range(0, left.synsets.length)
        .filter(
            i -> {
              int j = Arrays.binarySearch(right.synsets, left.synsets[i]);
              return j >= 0 && score(left.links[i] + right.links[j], left.heights[i]) == best;
            })
        .map(i -> left.synsets[i])
        .findFirst();
  }

  private static double score(int links, int height) {
    return 2.0 * height / (links + 2.0 * height);
  }

  private Ancestry ancestry(int synset) {
    Ancestry known = ancestries.get(synset);
    if (known == null) {
      Int2IntOpenHashMap links = new Int2IntOpenHashMap();
      IntArrayList queue = IntArrayList.of(synset);
      links.put(synset, 0);
      for (int at = 0; at < queue.size(); at++) {
        for (int parent : parents(queue.getInt(at))) {
          if (!links.containsKey(parent)) {
            links.put(parent, links.get(queue.getInt(at)) + 1);
            queue.add(parent);
          }
        }
      }
      int[] sorted = queue.intStream().sorted().toArray();
      known =
          new Ancestry(
              sorted,
              Arrays.stream(sorted).map(links::get).toArray(),
              Arrays.stream(sorted).map(this::height).toArray());
      ancestries.set(synset, known);
    }
    return known;
  }

  /** The nodes on the longest path up from a synset that visits none twice. */
  private int height(int synset) {
    if (heights[synset] == 0) {
      heights[synset] = longestPath(synset, new IntOpenHashSet());
    }
    return heights[synset];
  }

  private int longestPath(int synset, IntOpenHashSet path) {
    if (!path.add(synset)) {
      return 0;
    }
    int longest = 0;
    for (int parent : parents(synset)) {
      longest = Math.max(longest, longestPath(parent, path));
    }
    path.remove(synset);
    return longest + 1;
  }
}
