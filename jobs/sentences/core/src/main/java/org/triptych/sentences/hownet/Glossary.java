package org.triptych.sentences.hownet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;
import org.triptych.wordnet.Lemmas;

/**
 * HowNet's words with their definitions. A sense is a distinct definition, which many words may
 * share.
 */
final class Glossary {
  final Map<String, int[]> sensesByWord = new HashMap<>();
  final List<Concept> concepts = new ArrayList<>();
  final String checksum;
  int entries;

  Glossary(Source file, Sememes sememes) {
    MessageDigest digest = Checksums.digest("SHA-256");
    digest.update(sememes.content().getBytes(UTF_8));
    Map<String, Integer> numbers = new HashMap<>();
    Lines.forEach(
        file,
        (line, number) -> {
          String[] cells =
              line.indexOf('\t') >= 0 ? line.split("\t") : line.strip().split("\\s+", 3);
          if (cells.length != 3 || cells[2].isBlank()) {
            throw InputException.at(
                file.name(),
                number,
                "expected a word, a part of speech and a definition, divided by tabs");
          }
          int sense =
              numbers.computeIfAbsent(
                  cells[2].strip(),
                  definition -> {
                    concepts.add(Concept.parse(definition, sememes));
                    return concepts.size() - 1;
                  });
          sensesByWord.merge(
              Lemmas.normalise(cells[0].strip()), new int[] {sense}, Glossary::union);
          digest.update((cells[0].strip() + "\t" + cells[2].strip() + "\n").getBytes(UTF_8));
          entries++;
        });
    InputException.require(entries > 0, file.name() + " holds no words");
    checksum = Checksums.hex(digest);
  }

  private static int[] union(int[] senses, int[] one) {
    for (int sense : senses) {
      if (sense == one[0]) {
        return senses;
      }
    }
    int[] more = Arrays.copyOf(senses, senses.length + 1);
    more[senses.length] = one[0];
    return more;
  }
}
