package org.triptych.sentences.lexicon;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.triptych.formats.StoredInput;
import org.triptych.formats.StoredLists;
import org.triptych.formats.StoredOutput;

/** Each word's senses, as a hash table that is looked up in its file and never parsed. */
public final class StoredSenses {
  private static final int[] NONE = {};

  private final List<String> words;

  /** Open addressing; a slot is a word's number plus 1, or 0. */
  private final IntBuffer slots;

  private final StoredLists senses;
  private final Map<String, int[]> found = new ConcurrentHashMap<>();

  public StoredSenses(StoredInput in) {
    words = in.texts();
    slots = in.integerView();
    senses = new StoredLists(in);
  }

  public static void write(Map<String, int[]> sensesByWord, StoredOutput out) throws IOException {
    List<String> words = List.copyOf(sensesByWord.keySet());
    int[] slots = new int[4 * Integer.highestOneBit(words.size() + 1)];
    for (int word = 0; word < words.size(); word++) {
      int slot = firstSlot(words.get(word), slots.length);
      while (slots[slot] != 0) {
        slot = (slot + 1) % slots.length;
      }
      slots[slot] = word + 1;
    }
    out.texts(words);
    out.integers(slots);
    StoredLists.write(List.copyOf(sensesByWord.values()), out);
  }

  private static int firstSlot(String word, int length) {
    return ((word.hashCode() * 0x9E3779B9) >>> 4) % length;
  }

  /** None for an unknown word. */
  public int[] of(String word) {
    int[] known = found.get(word);
    for (int slot = firstSlot(word, slots.limit());
        known == null && slots.get(slot) != 0;
        slot = (slot + 1) % slots.limit()) {
      if (words.get(slots.get(slot) - 1).equals(word)) {
        known = senses.get(slots.get(slot) - 1);
        found.put(word, known);
      }
    }
    return known == null ? NONE : known;
  }
}
