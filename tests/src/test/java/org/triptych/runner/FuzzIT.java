package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Titles;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.quality.Question;
import org.triptych.system.Folders;
import org.triptych.wordnet.content.ContentColumns;
import org.triptych.wordnet.pairs.TextPair;
import org.triptych.wordnet.search.Trending;

/** Damages files at random. Each must give a result or a refusal, never a stack trace. */
@Tag("long")
class FuzzIT {
  private static final Path RESOURCES = TestData.root().resolve("tests/src/test/resources");
  private static final byte[] MARKS = "\"\",,;\t\n\n\r :|{}[]019.-e\0".getBytes(UTF_8);
  private static final List<Consumer<Source>> READERS =
      List.of(
          Ratings::read,
          Titles::read,
          Question::read,
          ContentColumns.USUAL::read,
          source -> TextPair.read(source, true),
          source -> TextPair.readLabelled(source, false),
          source -> CorpusReader.read(source, 100),
          source -> Trending.readPosts(source, Optional.empty()));

  private final Random random = new Random(1);
  private final Map<String, Integer> crashes = new TreeMap<>();
  private int refused;

  @TempDir Path folder;

  @AfterEach
  void nothingCrashed() {
    assertThat(crashes).isEmpty();
    assertThat(refused).isPositive();
  }

  private byte[] damaged(byte[] whole) {
    byte[] bytes = whole.clone();
    for (int edits = 1 + random.nextInt(4); edits > 0 && bytes.length > 0; edits--) {
      int at = random.nextInt(bytes.length);
      switch (random.nextInt(10)) {
        case 0 -> bytes = Arrays.copyOf(bytes, at);
        case 1 -> bytes[at] = (byte) random.nextInt();
        case 2, 3, 4 ->
            System.arraycopy(
                bytes,
                random.nextInt(at + 1),
                bytes,
                at,
                Math.min(bytes.length - at, random.nextInt(12)));
        default -> bytes[at] = MARKS[random.nextInt(MARKS.length)];
      }
    }
    return bytes;
  }

  private void read(String name, byte[] bytes) {
    List<String> columns = List.of("1", "2", "question", "", "0", "text=2", "item=9");
    Source source =
        new Source(name, () -> new ByteArrayInputStream(bytes), UTF_8)
            .withColumns(
                random.nextInt(4) > 0
                    ? List.of()
                    : random
                        .ints(1 + random.nextInt(3), 0, columns.size())
                        .mapToObj(columns::get)
                        .toList());
    try {
      READERS
          .get(random.nextInt(READERS.size()))
          .accept(
              (random.nextBoolean() ? source : source.onBadRows(fault -> {})).unzipped(List.of()));
    } catch (InputException refusal) {
      refused++;
    } catch (RuntimeException crash) {
      crashes.merge(
          crash.getClass()
              + " "
              + Arrays.stream(crash.getStackTrace())
                  .filter(frame -> frame.getClassName().contains("triptych"))
                  .findFirst(),
          1,
          Integer::sum);
    }
  }

  @Test
  void tables() throws IOException {
    for (Path file : Folders.list(RESOURCES.resolve("files"))) {
      byte[] text = Files.readAllBytes(file);
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
        out.write(text);
      }
      for (int i = 0; i < 400; i++) {
        read(
            i % 3 == 0 ? "pipe" : file.toString(),
            damaged(i % 50 == 0 ? packed.toByteArray() : text));
      }
    }
  }

  @Test
  void workbooks() throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(whole, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Data");
      List<String> names = List.of("user", "item", "rating", "question", "answer", "id", "title");
      for (int column = 0; column < names.size(); column++) {
        sheet.value(0, column, names.get(column));
        sheet.value(1, column, column + 0.5);
      }
    }
    for (int i = 0; i < 300; i++) {
      read(i % 2 == 0 ? "pipe" : "book.xlsx", damaged(whole.toByteArray()));
      ByteArrayOutputStream repacked = new ByteArrayOutputStream();
      try (ZipFile in =
              new ZipFile(Files.write(folder.resolve("whole"), whole.toByteArray()).toFile());
          ZipOutputStream out = new ZipOutputStream(repacked)) {
        for (ZipEntry entry : Collections.list(in.entries())) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          byte[] part = in.getInputStream(entry).readAllBytes();
          out.write(random.nextInt(6) == 0 ? damaged(part) : part);
        }
      }
      read("book.xlsx", repacked.toByteArray());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "itemcf.model, 60, itemcf recommend --all --model %s/itemcf.model",
    "sentences.index, 6, sentences match 文件 --index %s/sentences.index",
    "wordnet-store, 40, wordnet search 電車 --store %s/wordnet-store",
    "wordnet-store, 40, wordnet index --remove a --store %s/wordnet-store",
    "wordnet-store.db, 150, wordnet search 電車 --store sqlite:%s/wordnet-store.db",
    "wordnet-store.db, 60, wordnet index --remove a --store sqlite:%s/wordnet-store.db"
  })
  void storedFiles(String name, int tries, String command) throws IOException {
    for (int i = 0; i < tries; i++) {
      Path copy = Files.createDirectory(folder.resolve("copy" + i));
      Path file = copy.resolve(name);
      if (name.equals("wordnet-store")) {
        Folders.copy(RESOURCES.resolve("format-1").resolve(name), file);
        if (i % 2 == 0) {
          // A change rewrites it in the present format.
          assertThat(Cli.run("wordnet", "index", "--remove=none", "--store", file).status())
              .isZero();
        }
        List<Path> parts = Folders.list(file);
        file = parts.get(random.nextInt(parts.size()));
      } else {
        Files.copy(RESOURCES.resolve("format-1").resolve(name), file);
      }
      Files.write(file, damaged(Files.readAllBytes(file)));
      Ran result = Cli.run((Object[]) command.formatted(copy).split(" "));
      refused += result.status() == 2 ? 1 : 0;
      if (result.status() != 0 && result.status() != 2) {
        crashes.merge(String.join(" ", result.err().lines().limit(3).toList()), 1, Integer::sum);
      }
    }
  }
}
