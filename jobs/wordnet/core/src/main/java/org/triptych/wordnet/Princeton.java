package org.triptych.wordnet;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;

/**
 * The data files of Princeton WordNet 3.0. They are read in one pass, because extJWNL's dictionary
 * takes seconds to list every synset.
 */
public final class Princeton {
  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn30/";

  /** A link between synsets, with Princeton's symbol for its kind. */
  public record Pointer(String symbol, String target) {}

  /** A synset, with an id such as {@code 02084071-n}. */
  public record Synset(String id, List<String> lemmas, List<Pointer> pointers, String gloss) {
    /** The gloss without its examples. */
    public String definition() {
      int examples = gloss.indexOf("; \"");
      return examples < 0 ? gloss : gloss.substring(0, examples);
    }
  }

  private Princeton() {}

  /** Every synset with all its links, or only with those that lead up. */
  public static List<Synset> synsets(boolean allLinks) {
    return Stream.of("noun", "verb", "adj", "adv").flatMap(part -> read(part, allLinks)).toList();
  }

  /** How often each synset was met in WordNet's tagged English texts, if it was at all. */
  public static Map<String, Integer> frequencies() {
    Map<String, Integer> counts = new HashMap<>();
    Lines.forEach(
        new Source(
            "WordNet 3.0",
            () -> requireNonNull(Princeton.class.getResourceAsStream(FOLDER + "index.sense")),
            StandardCharsets.ISO_8859_1),
        (line, number) -> {
          if (!line.endsWith(" 0")) {
            counts.merge(
                id(
                    line,
                    line.indexOf(' ') + 1,
                    " nvara".charAt(line.charAt(line.indexOf('%') + 1) - '0')),
                Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)),
                Integer::sum);
          }
        });
    return counts;
  }

  private static Stream<Synset> read(String partOfSpeech, boolean allLinks) {
    Source file =
        new Source(
            "WordNet 3.0",
            () ->
                requireNonNull(
                    Princeton.class.getResourceAsStream(FOLDER + "data." + partOfSpeech)),
            StandardCharsets.ISO_8859_1);
    List<Synset> synsets = new ArrayList<>();
    Lines.forEach(
        file,
        (line, number) -> {
          // The licence at the top is indented.
          if (line.charAt(0) != ' ') {
            synsets.add(parse(line, allLinks));
          }
        });
    return synsets.stream();
  }

  /**
   * A line is: offset, file, type, count, lemmas with a digit each, count, links, | and the gloss.
   */
  private static Synset parse(String line, boolean allLinks) {
    int at = "00000000 00 n 00 ".length();
    List<String> lemmas = new ArrayList<>(2);
    for (int left = Integer.parseInt(line, at - 3, at - 1, 16); left > 0; left--) {
      int end = line.indexOf(' ', at);
      // An adjective may end in a marker of its position, such as "(p)".
      lemmas.add(
          line.substring(at, line.charAt(end - 1) == ')' ? line.lastIndexOf('(', end) : end));
      at = line.indexOf(' ', end + 1) + 1;
    }
    List<Pointer> pointers = new ArrayList<>(2);
    int links = Integer.parseInt(line, at, at + 3, 10);
    at += "000 ".length();
    for (; links > 0; links--) {
      int target = line.indexOf(' ', at) + 1;
      if ((allLinks || line.charAt(at) == '@')
          && line.startsWith("0000", target + "00000000 n ".length())) {
        pointers.add(
            new Pointer(line.substring(at, target - 1), id(line, target, line.charAt(target + 9))));
      }
      at = target + "00000000 n 0000 ".length();
    }
    return new Synset(
        id(line, 0, line.charAt(12)),
        lemmas,
        pointers,
        line.substring(line.indexOf('|', at) + 1).strip());
  }

  private static String id(String line, int offset, char type) {
    return line.substring(offset, offset + 8)
        .concat(type == 'n' ? "-n" : type == 'v' ? "-v" : type == 'r' ? "-r" : "-a");
  }
}
