package org.triptych.wordnet.sqlite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.Source;
import org.triptych.wordnet.Princeton;
import org.triptych.wordnet.Sense;

/** Builds a file with the schema of {@code wnjpn.db} from WordNet 3.0 and a list of lemmas. */
public final class WnjpnWriter {
  private static final List<String> TABLES =
      List.of(
          "ancestor (synset1 text, synset2 text, hops int)",
          "link_def (link text, lang text, def text)",
          "pos_def (pos text, lang text, def text)",
          "sense (synset text, wordid integer, lang text, rank text, lexid integer, freq integer,"
              + " src text)",
          "synlink (synset1 text, synset2 text, link text, src text)",
          "synset (synset text, pos text, name text, src text)",
          "synset_def (synset text, lang text, def text, sid text)",
          "synset_ex (synset text, lang text, def text, sid text)",
          "variant (varid integer primary key, wordid integer, lang text, lemma text, vartype"
              + " text)",
          "word (wordid integer primary key, lang text, lemma text, pron text, pos text)",
          "xlink (synset text, resource text, xref text, misc text, confidence text)");

  /** With no others, each look-up scans a table, as the times in the paper show that its did. */
  private static final List<String> WORD_INDEXES =
      List.of("word_id_idx ON word (wordid)", "word_lemma_idx ON word (lemma)");

  private static final String AS_IN_THE_PAPER = "word (lemma); word (wordid)";
  private static final List<String> LOOKED_UP = List.of("sense", "synlink", "synset_def", "word");

  /**
   * Those that release 0.9 of the Japanese WordNet and a later form of its schema have on the
   * tables of the look-ups.
   */
  private static final List<String> KNOWN_INDEXES =
      List.of(
          "known_link ON synlink (synset1, link)",
          "known_sense_synset ON sense (synset, wordid)",
          "known_sense_word ON sense (wordid)",
          "known_gloss ON synset_def (synset)");

  private static final List<String> LOOKUP_INDEXES =
      List.of(
          "triptych_lemma ON word (lemma)",
          "triptych_sense_word ON sense (wordid, synset)",
          "triptych_sense_synset ON sense (synset, wordid)",
          "triptych_link_up ON synlink (synset1, link, synset2)",
          "triptych_link_down ON synlink (synset2, link, synset1)",
          "triptych_gloss ON synset_def (synset)");

  private static final Map<String, String> LINK_NAMES =
      Arrays.stream(
              "@ hype|~ hypo|@i inst|~i hasi|#m hmem|#s hsub|#p hprt|%m mmem|%s msub|%p mprt|= attr|& sim|* enta|> caus|^ also|;c dmnc|-c dmtc|;r dmnr|-r dmtr|;u dmnu|-u dmtu"
                  .split("\\|"))
          .map(pair -> pair.split(" "))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

  private WnjpnWriter() {}

  /** Writes the file, atomically, with indexes on its words alone. */
  public static void build(Source lemmas, Path file) throws IOException {
    List<Princeton.Synset> synsets = Princeton.synsets(true);
    List<Sense> senses =
        Stream.concat(synsets.stream().flatMap(Sense::english), Sense.read(lemmas).stream())
            .distinct()
            .toList();
    AtomicFile.write(
        file,
        partial -> {
          try (Database database = Database.write(partial, file.toString())) {
            TABLES.forEach(table -> database.execute("CREATE TABLE " + table));
            synsets.forEach(synset -> insert(database, synset));
            insert(database, senses);
            index(database, WORD_INDEXES);
          }
        });
  }

  /**
   * Leaves the tables of the paper's look-ups no indexes but those on the words, whatever they had.
   */
  public static void indexAsInThePaper(Path file, String name) {
    try (Database database = Database.write(file, name)) {
      if (indexes(database).equals(AS_IN_THE_PAPER)) {
        return;
      }
      database.execute("PRAGMA legacy_alter_table = ON");
      for (String table : LOOKED_UP) {
        // A copy has no keys either, whose indexes could not be dropped.
        database.execute("CREATE TABLE triptych_copy AS SELECT * FROM " + table);
        database.execute("DROP TABLE " + table);
        database.execute("ALTER TABLE triptych_copy RENAME TO " + table);
      }
      index(database, WORD_INDEXES);
    }
  }

  /**
   * The indexes of the tables of the paper's look-ups, as in {@code word (lemma); word (wordid)}.
   */
  public static String indexes(Database database) {
    Set<String> indexes = new TreeSet<>();
    for (String table : LOOKED_UP) {
      database.query(
          "SELECT (SELECT group_concat(name, ', ') FROM pragma_index_info(list.name)) FROM"
              + " pragma_index_list(?) list",
          row -> indexes.add(table + " (" + row.getString(1) + ")"),
          table);
    }
    return indexes.isEmpty() ? "none" : String.join("; ", indexes);
  }

  /** Adds the indexes that other releases of the file are known to have. */
  public static void indexAsInOtherReleases(Path file, String name) {
    try (Database database = Database.write(file, name)) {
      index(database, KNOWN_INDEXES);
    }
  }

  /** Adds the indexes that the paper's three look-ups need. */
  public static void indexProperly(Path file, String name) {
    try (Database database = Database.write(file, name)) {
      index(database, LOOKUP_INDEXES);
    }
  }

  private static void index(Database database, List<String> indexes) {
    indexes.forEach(index -> database.execute("CREATE INDEX IF NOT EXISTS " + index));
    database.commit();
  }

  private static void insert(Database database, Princeton.Synset synset) {
    database.execute(
        "INSERT INTO synset VALUES (?, ?, ?, 'eng30')",
        synset.id(),
        partOfSpeech(synset.id()),
        synset.lemmas().get(0));
    String[] definitionThenExamples = synset.gloss().split("; \"");
    database.execute(
        "INSERT INTO synset_def VALUES (?, 'eng', ?, '0')", synset.id(), synset.definition());
    for (int i = 1; i < definitionThenExamples.length; i++) {
      database.execute(
          "INSERT INTO synset_ex VALUES (?, 'eng', ?, ?)",
          synset.id(),
          definitionThenExamples[i].replace("\"", ""),
          i - 1);
    }
    for (Princeton.Pointer pointer : synset.pointers()) {
      String link = LINK_NAMES.get(pointer.symbol());
      if (link != null) {
        database.execute(
            "INSERT INTO synlink VALUES (?, ?, ?, 'eng30')", synset.id(), pointer.target(), link);
      }
    }
  }

  private static void insert(Database database, List<Sense> senses) {
    Map<List<String>, Integer> wordIds = new HashMap<>();
    for (Sense sense : senses) {
      String partOfSpeech = partOfSpeech(sense.synset());
      int id =
          wordIds.computeIfAbsent(
              List.of(sense.language(), sense.lemma(), partOfSpeech),
              word -> {
                database.execute(
                    "INSERT INTO word VALUES (?, ?, ?, NULL, ?)",
                    wordIds.size() + 1,
                    sense.language(),
                    sense.lemma(),
                    partOfSpeech);
                return wordIds.size() + 1;
              });
      database.execute(
          "INSERT INTO sense (synset, wordid, lang) VALUES (?, ?, ?)",
          sense.synset(),
          id,
          sense.language());
    }
  }

  private static String partOfSpeech(String synset) {
    return synset.substring(synset.length() - 1);
  }
}
