package org.triptych.wordnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.SqliteLookups;
import org.triptych.wordnet.sqlite.WnjpnWriter;

/** The paper's SQLite is timed with a scan for each key, whichever file the user has. */
class IndexesTest {
  @TempDir Path folder;

  @Test
  void theIndexesOfOtherReleasesLeaveTheAnswersAsTheyAre() {
    Path file = OddDatabase.write(folder.resolve("odd.db"));

    WnjpnWriter.indexAsInOtherReleases(file, "odd");

    try (Database database = Database.read(file, "odd");
        Database plain = Database.read(OddDatabase.write(folder.resolve("plain.db")), "plain")) {
      assertThat(WnjpnWriter.indexes(database))
          .isEqualTo(
              "sense (synset, wordid); sense (wordid); synlink (synset1, link); synset_def"
                  + " (synset)");
      assertThat(SqliteLookups.bySynset1(database).hyponymWords("vehicle"))
          .isNotEmpty()
          .isEqualTo(new SqliteLookups(plain).hyponymWords("vehicle"));
    }
  }

  @Test
  void everyIndexButThoseOnTheWordsGoesAndTheAnswersStay() {
    Path file = folder.resolve("wnjpn.db");
    try (Database database = Database.write(file, "made")) {
      Stream.of(
              "CREATE TABLE word (wordid integer primary key, lang text, lemma text, pron text, pos"
                  + " text)",
              "CREATE TABLE sense (synset text, wordid integer, lang text, UNIQUE (synset,"
                  + " wordid))",
              "CREATE TABLE synlink (synset1 text, synset2 text, link text, PRIMARY KEY (synset1,"
                  + " link, synset2)) WITHOUT ROWID",
              "CREATE TABLE synset_def (synset text, lang text, def text, sid text)",
              "CREATE INDEX gloss ON synset_def (synset)",
              "CREATE VIEW words AS SELECT * FROM word JOIN sense USING (wordid)",
              "INSERT INTO word VALUES (1, 'jpn', '犬', NULL, 'n')",
              "INSERT INTO sense VALUES ('dog', 1, 'jpn')",
              "INSERT INTO synlink VALUES ('dog', 'animal', 'hype'), ('animal', 'dog', 'hypo')")
          .forEach(database::execute);
      database.commit();
      assertThat(WnjpnWriter.indexes(database)).contains("synlink (synset1, link, synset2)");
    }

    WnjpnWriter.indexAsInThePaper(file, "made");

    try (Database database = Database.write(file, "made")) {
      assertThat(WnjpnWriter.indexes(database)).isEqualTo("word (lemma); word (wordid)");
      assertThat(SqliteLookups.bySynset1(database).byDownwardLinks()).isTrue();
      assertThat(SqliteLookups.bySynset1(database).hyponymWords("animal"))
          .hasSize(1)
          .isEqualTo(new SqliteLookups(database).hyponymWords("animal"));
      database.execute("DELETE FROM synlink WHERE link = 'hypo'");
      assertThat(SqliteLookups.bySynset1(database).hyponymWords("animal")).hasSize(1);
    }
  }
}
