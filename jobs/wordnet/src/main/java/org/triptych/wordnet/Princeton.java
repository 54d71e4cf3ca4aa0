package org.triptych.wordnet;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;

/**
 * The data files of Princeton WordNet 3.0. They are read in one pass, because extJWNL's dictionary
 * takes seconds to list every synset.
 */
public final class Princeton {
  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn30/data.";

  /** A link between synsets, with Princeton's symbol for its kind. */
  public record Pointer(String symbol, String target) {
    public boolean leadsUp() {
      return symbol.equals("@") || symbol.equals("@i");
    }
  }

  /** A synset, with an id such as {@code 02084071-n}. */
  public record Synset(String id, List<String> lemmas, List<Pointer> pointers, String gloss) {}

  private Princeton() {}

  public static List<Synset> synsets() {
    return Stream.of("noun", "verb", "adj", "adv").parallel().flatMap(Princeton::read).toList();
  }

  private static Stream<Synset> read(String partOfSpeech) {
    Source file =
        new Source(
            "WordNet 3.0",
            () -> requireNonNull(Princeton.class.getResourceAsStream(FOLDER + partOfSpeech)),
            StandardCharsets.ISO_8859_1);
    List<Synset> synsets = new ArrayList<>();
    Lines.forEach(
        file,
        (line, number) -> {
          // The licence at the top is indented.
          if (line.charAt(0) != ' ') {
            synsets.add(parse(line));
          }
        });
    return synsets.stream();
  }

  private static Synset parse(String line) {
    int bar = line.indexOf('|');
    String[] fields = line.substring(0, bar).split(" ");
    int at = 4;
    List<String> lemmas = new ArrayList<>();
    for (int left = Integer.parseInt(fields[3], 16); left > 0; left--, at += 2) {
      // An adjective may end in a marker of its position, such as "(p)".
      lemmas.add(
          fields[at].endsWith(")")
              ? fields[at].substring(0, fields[at].lastIndexOf('('))
              : fields[at]);
    }
    List<Pointer> pointers = new ArrayList<>();
    for (int left = Integer.parseInt(fields[at++]); left > 0; left--, at += 4) {
      if (fields[at + 3].equals("0000")) {
        pointers.add(new Pointer(fields[at], id(fields[at + 1], fields[at + 2])));
      }
    }
    return new Synset(id(fields[0], fields[2]), lemmas, pointers, line.substring(bar + 1).strip());
  }

  private static String id(String offset, String type) {
    return offset + "-" + (type.equals("s") ? "a" : type);
  }
}
