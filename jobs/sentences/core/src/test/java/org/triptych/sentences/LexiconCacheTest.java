package org.triptych.sentences;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.matching.LexiconCache;

/** A lexicon that is opened from the cache is the one that is parsed. */
class LexiconCacheTest {
  @TempDir Path folder;

  private static void assertSame(Lexicon cached, Lexicon parsed, List<String> words) {
    assertThat(cached.checksum()).isEqualTo(parsed.checksum());
    for (String a : words) {
      assertThat(cached.senses(a)).isEqualTo(parsed.senses(a));
      for (String b : words) {
        assertThat(cached.similarity(a, b)).isEqualTo(parsed.similarity(a, b));
        assertThat(cached.shared(a, b)).isEqualTo(parsed.shared(a, b));
      }
    }
  }

  @Test
  void howNetFollowsItsFilesAndSurvivesADamagedCache() throws IOException {
    Files.writeString(folder.resolve("WHOLE.DAT"), Fixtures.SEMEMES);
    Files.writeString(folder.resolve("glossary.dat"), Fixtures.GLOSSARY);
    LexiconCache cache = new LexiconCache(folder.resolve("cache"));
    Supplier<Lexicon> cached = () -> cache.howNet(folder, UTF_8, HowNetSettings.PAPER);
    List<String> words =
        Stream.concat(Stream.of("新词"), Fixtures.GLOSSARY.lines().map(line -> line.split("\\s")[0]))
            .toList();
    assertSame(cached.get(), HowNet.read(folder, UTF_8, HowNetSettings.PAPER), words);

    try (Stream<Path> files = Files.list(cache.folder())) {
      Files.writeString(files.findFirst().orElseThrow(), "damaged");
    }
    assertSame(cached.get(), HowNet.read(folder, UTF_8, HowNetSettings.PAPER), words);

    Files.writeString(folder.resolve("glossary.dat"), Fixtures.GLOSSARY + "\n新词\tN\thuman|人\n");
    assertThat(cached.get().senses("新词")).hasSize(1);
    assertThat(
            new LexiconCache(folder.resolve("WHOLE.DAT/no-folder"))
                .howNet(folder, UTF_8, HowNetSettings.PAPER)
                .senses("新词"))
        .hasSize(1);
  }

  @Test
  void soIsTheOpenWordnet() {
    Source lemmas = Source.of(TestData.bundled("cow/wn-data-cmn.tab.xz"));
    assertSame(
        new LexiconCache(folder).openWordnet(lemmas),
        new OpenWordnet(lemmas),
        List.of("文件", "文档", "保存", "狗", "猫", "系统", "ＤＮＡ", "没有这个词"));
  }
}
