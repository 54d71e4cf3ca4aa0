package org.triptych.sentences.matching;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.triptych.formats.Source;
import org.triptych.formats.StoredFormat;
import org.triptych.formats.StoredInput;
import org.triptych.sentences.OpenWordnet;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * Keeps each lexicon that was parsed in a form that opens at once. A file here can always be
 * deleted.
 */
public record LexiconCache(Path folder) {
  private static final StoredFormat FORMAT = new StoredFormat("prepared lexicon", 1);

  public Lexicon howNet(Path files, Charset encoding, HowNetSettings settings) {
    Source sememes = HowNet.file(files, HowNet.SEMEME_FILE, encoding);
    Source glossary = HowNet.file(files, HowNet.GLOSSARY_FILE, encoding);
    return this.<Lexicon>open(
            "hownet",
            List.of(sememes, glossary),
            out -> HowNet.prepare(sememes, glossary, out),
            in -> HowNet.open(in, settings))
        .orElseGet(() -> HowNet.read(sememes, glossary, settings));
  }

  public Lexicon openWordnet(Source lemmas) {
    return this.<Lexicon>open(
            "wordnet", List.of(lemmas), out -> OpenWordnet.prepare(lemmas, out), OpenWordnet::new)
        .orElseGet(() -> new OpenWordnet(lemmas));
  }

  /** Nothing, where the folder cannot be written. */
  private <T> Optional<T> open(
      String kind,
      List<Source> sources,
      StoredFormat.Content content,
      Function<StoredInput, T> parser) {
    Path file =
        folder.resolve(
            kind
                + "-"
                + FORMAT.version()
                + sources.stream().map(LexiconCache::fingerprint).collect(Collectors.joining()));
    return (Files.isReadable(file) ? FORMAT.readIfWhole(file, true, parser) : Optional.<T>empty())
        .or(
            () -> {
              try {
                Files.deleteIfExists(Files.createDirectories(folder).resolve(file.getFileName()));
                FORMAT.write(file, content);
                return FORMAT.readIfWhole(file, true, parser);
              } catch (IOException readOnlyOrFull) {
                return Optional.empty();
              }
            });
  }

  /**
   * Of the bytes as they are stored. Two sums make a chance match of an edited file unthinkable,
   * and take a millisecond.
   */
  private static String fingerprint(Source source) {
    try (InputStream in = source.opener().open()) {
      byte[] bytes = in.readAllBytes();
      StringBuilder name = new StringBuilder("-").append(source.charset().name()).append('-');
      for (java.util.zip.Checksum sum : List.of(new java.util.zip.CRC32(), new CRC32C())) {
        sum.update(bytes);
        name.append(Long.toHexString(sum.getValue()));
      }
      return name.toString();
    } catch (IOException e) {
      throw source.failure(e);
    }
  }
}
