package org.triptych.sentences;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * Scores Chinese sentences by the paper's method, from 0 for nothing in common to 1.
 *
 * <pre>{@code
 * SentenceSimilarity similarity = SentenceSimilarity.withOpenWordnet(Path.of("wn-data-cmn.tab.xz"));
 * double score = similarity.score("保存文件", "存储文档");
 * }</pre>
 *
 * <p>A file that cannot be read throws an {@link InputException} that names its line.
 */
public final class SentenceSimilarity {
  private final Lexicon lexicon;
  private final Scoring scoring;

  /** A sentence of a corpus with its score. */
  public record Match(String id, String text, double score) {}

  /** Finds the sentences of one corpus that are closest to a query. */
  public interface Corpus {
    /** At most {@code n} sentences, best first. A tie goes to the smaller id. */
    List<Match> match(String query, int n);
  }

  private SentenceSimilarity(Lexicon lexicon) {
    this.lexicon = lexicon;
    scoring = new PaperScoring(lexicon);
  }

  /** Takes the meanings of words from Chinese Open Wordnet's file of lemmas. */
  public static SentenceSimilarity withOpenWordnet(Path lemmas) {
    return new SentenceSimilarity(new OpenWordnet(Source.of(lemmas)));
  }

  /** Takes them from a folder with HowNet's two files, in GBK as they are published. */
  public static SentenceSimilarity withHowNet(Path folder) {
    Function<String, Source> file =
        name ->
            Source.of(Source.find(folder, name).orElse(folder.resolve(name)))
                .encodedAs(Charset.forName("GBK"));
    return new SentenceSimilarity(
        HowNet.read(
            file.apply(HowNet.SEMEME_FILE),
            file.apply(HowNet.GLOSSARY_FILE),
            HowNetSettings.PAPER));
  }

  /** The score of two sentences; 0 if either has no noun, verb, adjective or adverb. */
  public double score(String one, String other) {
    return scoring.score(Segmenter.CHINESE.keywords(one), Segmenter.CHINESE.keywords(other));
  }

  /** Reads and segments a file of sentences, once for all queries. */
  public Corpus corpus(Path file) {
    SentenceIndex index =
        SentenceIndex.build(
            CorpusReader.read(Source.of(file), Integer.MAX_VALUE), Segmenter.CHINESE, lexicon);
    Kernel kernel = scoring.kernel(index.keywords(), Workers.allCores());
    return (query, n) -> {
      InputException.require(n >= 1, "the number of matches must be at least 1");
      Ranking best = kernel.top(Segmenter.CHINESE.keywords(query), n);
      return IntStream.range(0, best.size())
          .mapToObj(
              i ->
                  new Match(
                      index.ids().get(best.indexes()[i]),
                      index.texts().get(best.indexes()[i]),
                      best.scores()[i]))
          .toList();
    };
  }
}
