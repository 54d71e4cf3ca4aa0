package org.triptych.sentences;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.triptych.formats.IdOrder;
import org.triptych.formats.InputException;
import org.triptych.formats.StoredFormat;
import org.triptych.formats.StoredInput;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * A corpus, segmented once and numbered in id order. Read from a file, its texts stay on disk.
 *
 * @param lexicon the name and checksum of the lexicon that it was built for
 * @param regional whether {@code allWords} still has Taiwan's words, as in format 1
 */
public record SentenceIndex(
    String lexicon,
    Segmenter segmenter,
    List<String> ids,
    List<String> texts,
    List<String> answers,
    Keywords keywords,
    Keywords allWords,
    boolean regional,
    Vectors vectors) {
  private static final StoredFormat FORMAT = new StoredFormat("sentence index", 2);
  private static final int BATCH = 2000;

  /** Segments on all cores. */
  public static SentenceIndex build(List<Sentence> corpus, Segmenter segmenter, Lexicon lexicon) {
    SentenceIndex sorted = unsegmented(corpus);
    Keywords.Builder keywords = new Keywords.Builder();
    Keywords.Builder allWords = new Keywords.Builder();
    // Words are numbered in order, so one batch is numbered while the next is segmented.
    CompletableFuture<?> numbered = CompletableFuture.completedFuture(corpus);
    for (int from = 0; from < corpus.size(); from += BATCH) {
      List<Segmenter.Words> batch =
          sorted.texts().subList(from, Math.min(corpus.size(), from + BATCH)).parallelStream()
              .map(segmenter::words)
              .toList();
      numbered.join();
      numbered =
          CompletableFuture.runAsync(
              () ->
                  batch.forEach(
                      words -> {
                        keywords.add(words.keywords());
                        allWords.add(words.all());
                      }));
    }
    numbered.join();
    return new SentenceIndex(
        identity(lexicon),
        segmenter,
        sorted.ids(),
        sorted.texts(),
        sorted.answers(),
        keywords.build(),
        allWords.build(),
        false,
        Vectors.NONE);
  }

  /** Without words, for a method that reads none. */
  public static SentenceIndex unsegmented(List<Sentence> corpus) {
    List<Sentence> sorted =
        corpus.stream().sorted(Comparator.comparing(Sentence::id, IdOrder::compare)).toList();
    Keywords none = new Keywords.Builder().build();
    return new SentenceIndex(
        "",
        Segmenter.CHINESE,
        sorted.stream().map(Sentence::id).toList(),
        sorted.stream().map(Sentence::text).toList(),
        sorted.stream().map(Sentence::answer).toList(),
        none,
        none,
        false,
        Vectors.NONE);
  }

  public SentenceIndex with(Vectors other) {
    return new SentenceIndex(
        lexicon, segmenter, ids, texts, answers, keywords, allWords, regional, other);
  }

  public static boolean isIndex(Path file) {
    return FORMAT.describes(file);
  }

  /** Opens an index, and refuses a lexicon other than the one that built it. */
  public static SentenceIndex read(Path file, Lexicon lexicon) {
    SentenceIndex index = read(file);
    index.requireLexicon(file, lexicon);
    return index;
  }

  /** Opens an index for a method that needs no lexicon. */
  public static SentenceIndex read(Path file) {
    return FORMAT.read(
        file,
        in ->
            new SentenceIndex(
                in.text(),
                new Segmenter(in.integer() == 1, new UserDictionary(in.texts())),
                in.texts(),
                in.texts(),
                in.texts(),
                readWords(in),
                readWords(in),
                in.version() == 1,
                in.version() == 1 ? Vectors.NONE : Vectors.read(in)));
  }

  private static Keywords readWords(StoredInput in) {
    return new Keywords(List.copyOf(in.texts()), in.integers(), in.integers());
  }

  public void requireLexicon(Path file, Lexicon given) {
    InputException.require(
        lexicon.equals(identity(given)),
        file
            + " was built with the lexicon "
            + lexicon
            + ", not "
            + identity(given)
            + "; choose that one with --hownet, or index again");
  }

  public void write(Path file) throws IOException {
    FORMAT.write(
        file,
        out -> {
          out.text(lexicon);
          out.integer(segmenter.segmented() ? 1 : 0);
          for (List<String> column : List.of(segmenter.dictionary().lines(), ids, texts, answers)) {
            out.texts(column);
          }
          for (Keywords words : List.of(keywords, mainlandWords())) {
            out.texts(words.vocabulary());
            out.integers(words.starts());
            out.integers(words.words());
          }
          vectors.write(out);
        });
  }

  /** The words that this method reads. */
  public Keywords wordsFor(Scoring scoring) {
    return scoring.readsAllWords() ? mainlandWords() : keywords;
  }

  private Keywords mainlandWords() {
    if (!regional) {
      return allWords;
    }
    Keywords.Builder converted = new Keywords.Builder();
    IntStream.range(0, allWords.size())
        .forEach(sentence -> converted.add(segmenter.inMainlandWords(allWords.sentence(sentence))));
    return converted.build();
  }

  private static String identity(Lexicon lexicon) {
    return lexicon.name() + " (" + lexicon.checksum().substring(0, 12) + ")";
  }
}
