package org.triptych.wordnet.search;

import java.util.List;

/**
 * What one word adds to an item's metadata.
 *
 * @param concept the synset that the word means there, or one above it
 * @param gloss in Japanese, if the store has that
 * @param words the concept's
 */
public record Extension(String word, String concept, String gloss, List<String> words) {
  public static final Extension NONE = new Extension("", "", "", List.of());
}
