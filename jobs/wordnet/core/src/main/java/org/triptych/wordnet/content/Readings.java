package org.triptych.wordnet.content;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.ja.dict.TokenInfoDictionary;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.IntsRefFSTEnum;
import org.apache.lucene.util.fst.PositiveIntOutputs;
import org.triptych.wordnet.Lemmas;

/** Goes between a word's spellings and its reading, by kuromoji's dictionary. */
public final class Readings {
  private static final int HIRAGANA_TO_KATAKANA = 'ァ' - 'ぁ';

  private Readings() {}

  /** Reads the whole dictionary, once, and only when a word is asked for by its reading. */
  private static final class Dictionary {
    static final Map<String, List<String>> BY_READING = read();
  }

  private static Map<String, List<String>> read() {
    TokenInfoDictionary dictionary = TokenInfoDictionary.getInstance();
    Map<String, List<String>> words = new HashMap<>(1 << 18);
    // The dictionary can look a spelling up but not list them, so its file of spellings is read.
    try (InputStream file =
        new BufferedInputStream(
            requireNonNull(
                TokenInfoDictionary.class.getResourceAsStream("TokenInfoDictionary$fst.dat")))) {
      DataInput in = new InputStreamDataInput(file);
      IntsRefFSTEnum<Long> spellings =
          new IntsRefFSTEnum<>(
              new FST<>(FST.readMetadata(in, PositiveIntOutputs.getSingleton()), in));
      IntsRef ids = new IntsRef();
      for (IntsRefFSTEnum.InputOutput<Long> entry = spellings.next();
          entry != null;
          entry = spellings.next()) {
        String spelling = new String(entry.input.ints, entry.input.offset, entry.input.length);
        char[] text = spelling.toCharArray();
        dictionary.lookupWordIds(entry.output.intValue(), ids);
        for (int at = ids.offset; at < ids.offset + ids.length; at++) {
          int id = ids.ints[at];
          // A name may be read in any way, and an inflected form is not what items are filed under.
          if (dictionary.getBaseForm(id, text, 0, text.length) == null
              && !dictionary.getPartOfSpeech(id).contains("人名")) {
            words
                .computeIfAbsent(
                    dictionary.getReading(id, text, 0, text.length), reading -> new ArrayList<>(1))
                .add(spelling);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }

  public static boolean isKana(String word) {
    return word.matches("[ぁ-ゖァ-ヶー]+");
  }

  /** A word in hiragana and in katakana; nothing where its reading is unknown or a single sound. */
  public static List<String> inKana(String word) {
    String reading =
        isKana(word)
            ? katakana(word)
            : Token.of(word).stream().map(Token::reading).collect(Collectors.joining());
    return reading.length() > 1 && isKana(reading)
        ? List.of(shift(reading, 'ァ', 'ヶ', -HIRAGANA_TO_KATAKANA), reading)
        : List.of();
  }

  /** Every spelling of the words that are read as this kana. */
  public static List<String> spellings(String kana) {
    return Stream.concat(
            Dictionary.BY_READING.getOrDefault(katakana(kana), List.of()).stream(),
            inKana(kana).stream())
        .map(Lemmas::normalise)
        .distinct()
        .toList();
  }

  public static String katakana(String kana) {
    return shift(kana, 'ぁ', 'ゖ', HIRAGANA_TO_KATAKANA);
  }

  private static String shift(String text, char first, char last, int by) {
    return text.chars()
        .mapToObj(c -> Character.toString(c >= first && c <= last ? c + by : c))
        .collect(Collectors.joining());
  }
}
