package org.triptych.wordnet.sqlite;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.triptych.wordnet.Lookups;
import org.triptych.wordnet.Synset;
import org.triptych.wordnet.Word;

/**
 * The paper's look-ups on {@code wnjpn.db} itself. Each table is visited by one statement, so a
 * file without indexes pays for one scan of it and no more.
 *
 * @param byDownwardLinks whether to find hyponyms by their parent's links, and not by their own
 */
public record SqliteLookups(Database database, boolean byDownwardLinks) implements Lookups {
  private static final String PARENTS =
      "SELECT DISTINCT synset2 FROM synlink WHERE "
          + WnjpnReader.UPWARD
          + " AND synset1 IN (SELECT synset FROM sense WHERE wordid IN (SELECT wordid FROM word"
          + " WHERE lemma = ?))";
  private static final String GLOSSES =
      "SELECT synset, "
          + WnjpnReader.GLOSS
          + " FROM synset_def WHERE "
          + WnjpnReader.DEFINITION
          + " AND synset IN (SELECT value FROM json_each(?))"
          + " GROUP BY synset";
  private static final String DOWNWARD = "link IN ('hypo', 'hasi')";

  public SqliteLookups(Database database) {
    this(database, false);
  }

  /**
   * For a file whose indexes may start at {@code synset1} alone, as those of the released ones do.
   */
  public static SqliteLookups bySynset1(Database database) {
    String up = "SELECT synset1, synset2 FROM synlink WHERE " + WnjpnReader.UPWARD;
    String down = "SELECT synset2, synset1 FROM synlink WHERE " + DOWNWARD;
    return new SqliteLookups(
        database,
        database.count("SELECT count(*) FROM (" + up + " EXCEPT " + down + ")")
                + database.count("SELECT count(*) FROM (" + down + " EXCEPT " + up + ")")
            == 0);
  }

  private String wordsBelow() {
    return "SELECT * FROM "
        + WnjpnReader.WORDS
        + " WHERE wordid IN (SELECT wordid FROM sense WHERE synset IN ("
        + (byDownwardLinks
            ? "SELECT synset2 FROM synlink WHERE " + DOWNWARD + " AND synset1 = ?"
            : "SELECT synset1 FROM synlink WHERE " + WnjpnReader.UPWARD + " AND synset2 = ?")
        + "))";
  }

  @Override
  public Set<Synset> hypernyms(String lemma) {
    Map<String, String> glosses = new HashMap<>();
    database.query(PARENTS, row -> glosses.put(row.getString(1), ""), lemma);
    if (!glosses.isEmpty()) {
      String ids =
          glosses.keySet().stream()
              .map(id -> '"' + id.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
              .collect(Collectors.joining(",", "[", "]"));
      database.query(GLOSSES, row -> glosses.put(row.getString(1), row.getString(2)), ids);
    }
    return glosses.entrySet().stream()
        .map(entry -> new Synset(entry.getKey(), entry.getValue()))
        .collect(Collectors.toSet());
  }

  @Override
  public Set<Word> hyponymWords(String synset) {
    return words(wordsBelow(), synset);
  }

  @Override
  public Set<Word> hyponymWords(String synset, String language) {
    return words(wordsBelow() + " AND lang = ?", synset, language);
  }

  private Set<Word> words(String sql, Object... parameters) {
    Set<Word> words = new HashSet<>();
    database.query(
        sql,
        row -> words.add(new Word(row.getLong(1), row.getString(2), row.getString(3))),
        parameters);
    return words;
  }
}
