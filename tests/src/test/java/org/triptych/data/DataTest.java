package org.triptych.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.Checksums;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.system.Installation;

/** Where data is found, and what it is known by. */
class DataTest {
  private static final String RATINGS = "1::2::3::978300760\n1::5::4::978300761\n";
  private static final String WITHOUT_TIMES = "1::5::4\n1::2::3\n";

  @TempDir Path folder;

  private final List<String> said = new ArrayList<>();
  private Mirror mirror;
  private byte[] served;
  private Path archive;
  private DataSet set;
  private DataCache cache;
  private DataFinder finder;

  @BeforeEach
  void publishAnArchive() throws IOException {
    served = Demo.zip("demo/ratings.dat", RATINGS);
    archive = Files.write(folder.resolve("renamed by the browser.zip"), served);
    mirror = new Mirror(exchange -> Mirror.sends(served).handle(exchange));
    set =
        Demo.set(
            """
            files: [ratings.dat]
            downloads: [{url: '%s/demo.zip', megabytes: 6, sha256: '%s'}]
            content: {kind: ratings, sha256: '%s', copies: ['%s']}
            """
                .formatted(
                    mirror.url(),
                    Checksums.sha256(Source.of(archive)),
                    Checksums.sha256("1\t2\t3\n1\t5\t4\n"),
                    Checksums.sha256(WITHOUT_TIMES)));
    DataFolders folders =
        new DataFolders(
            Optional.of(folder.resolve("given")), folder.resolve("cache"), TestData.bundled(""));
    cache = new DataCache(folders.cache(), Optional.empty(), said::add);
    Catalogue catalogue =
        new Catalogue(List.of(set, Catalogue.of(Installation.current()).get("ml-small-2016")));
    finder = new DataFinder(catalogue, folders, Optional.of(cache), said::add);
  }

  @AfterEach
  void stop() {
    mirror.close();
  }

  private DataFinder.Found find() throws IOException {
    return finder.find("demo", Optional.of("ml-small-2016"));
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private DataFinder.Found own(Path path) throws IOException {
    return finder.withContent(finder.find(path.toString(), Optional.empty()), "demo");
  }

  @Test
  void downloadsOnceAfterShowingTheSizeAndTheTerms() throws IOException {
    assertThat(find().path()).hasContent(RATINGS);
    assertThat(find().choice().standsInFor()).isNull();
    assertThat(said).singleElement().asString().contains("about 6 MB", "for tests only");
  }

  @Test
  void theGivenFolderComesFirst() throws IOException {
    cache.fetch(set);
    Path given = write("given/demo/ratings.dat", "4::5::1");
    assertThat(find().path()).isEqualTo(given);
  }

  @Test
  void otherRatingsLeaveNothingAndTheStandInIsNamed() throws IOException {
    served = Demo.zip("demo/ratings.dat", "1::2::3\n1::5::5\n");
    assertThat(find().choice().label()).isEqualTo("MovieLens small (stand-in for Demo)");
    assertThat(said).anyMatch(line -> line.contains("wrong checksum"));
    assertThat(cache.folder()).isEmptyDirectory();
  }

  @Test
  void anArchiveWithTheSameRatingsWillDo() throws IOException {
    served = Demo.zip("copy/ratings.dat", "1::2::3\n1::5::4\n");
    assertThat(find().choice().label()).isEqualTo("Demo");
  }

  @Test
  void anAddedArchiveIsKnownByItsChecksum() throws IOException {
    assertThatThrownBy(() -> cache.add(List.of(set), write("demo.zip", "x")))
        .hasMessageContaining("checksum");
    assertThat(cache.add(List.of(set), archive)).isEqualTo(set);
    assertThat(finder.locate(set)).isPresent();
  }

  @Test
  void aDamagedFileIsFetchedAgainOrElseNotUsed() throws IOException {
    Path cached = find().path();
    Files.writeString(cached, RATINGS.lines().findFirst().orElseThrow());
    DataFinder offline =
        new DataFinder(finder.catalogue(), finder.folders(), Optional.empty(), said::add);
    assertThat(offline.find("demo", Optional.of("ml-small-2016")).choice().standsInFor())
        .isEqualTo("Demo");
    assertThat(said).anyMatch(line -> line.contains(cached + " is damaged"));
    assertThat(find().path()).hasContent(RATINGS);
  }

  @Test
  void ratingsAreTheSameDataWithoutTheirTimesButNotTheSameBytes() throws IOException {
    DataChoice official = finder.withContent(find(), "demo").choice();
    DataChoice copy = own(write("copy.csv", "user,item,rating\n1,5,4.0\n1,2,3\n")).choice();
    assertThat(official.hasContentOf(copy)).isTrue();
    assertThat(official.sha256()).isNotEqualTo(copy.sha256());
    assertThat(official.hasContentOf(own(write("other.dat", "1::2::3\n")).choice())).isFalse();

    DataChoice knownByBytes = new DataChoice("demo", "Demo", null, Checksums.sha256(WITHOUT_TIMES));
    assertThat(knownByBytes.hasContentOf(official)).isTrue();
  }

  @Test
  void aFlatFolderIsKnownByItsNamesAndBytes() throws IOException {
    write("flat/b", "2");
    write("flat/a", "1");
    assertThat(own(folder.resolve("flat")).choice().sha256())
        .isEqualTo(Checksums.sha256("a" + Checksums.sha256("1") + "b" + Checksums.sha256("2")));
  }

  @Test
  void aFolderCountsWithItsSubfoldersButNotItsDatesOrPlace() throws IOException {
    Path deep = write("one/sub/deep.txt", "1");
    write("two/sub/deep.txt", "1");
    DataFinder.Found before = own(folder.resolve("one"));
    assertThat(own(folder.resolve("two")).choice().sha256()).isEqualTo(before.choice().sha256());
    Files.setLastModifiedTime(deep, FileTime.fromMillis(0));
    assertThat(before.isUntouched()).isTrue();

    Files.writeString(deep, "22");
    assertThat(before.isUntouched()).isFalse();
    assertThat(own(folder.resolve("one")).choice().sha256()).isNotEqualTo(before.choice().sha256());

    DataFinder.Found unmoved = own(folder.resolve("two"));
    Files.move(folder.resolve("two/sub"), folder.resolve("two/renamed"));
    assertThat(unmoved.isUntouched()).isFalse();
  }
}
