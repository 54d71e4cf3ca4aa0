package org.triptych.sentences.hownet;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.StoredInput;
import org.triptych.formats.StoredLists;
import org.triptych.formats.StoredOutput;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.lexicon.StoredSenses;

/** HowNet 2000 as a lexicon. */
public final class HowNet implements Lexicon {
  public static final Charset PUBLISHED_ENCODING = Charset.forName("GBK");
  public static final String SEMEME_FILE = "WHOLE.DAT";
  public static final String GLOSSARY_FILE = "glossary.dat";
  private static final int[] NONE = {};

  private final Function<String, int[]> senses;
  private final IntFunction<Concept> concepts;
  private final Sememes sememes;
  private final ConceptSimilarity similarity;
  private final ConceptSimilarity tabulated;
  private final String checksum;
  private final int entries;

  private HowNet(
      Sememes sememes,
      String checksum,
      int entries,
      Function<String, int[]> senses,
      IntFunction<Concept> concepts,
      HowNetSettings settings) {
    this.sememes = sememes;
    this.checksum = checksum;
    this.entries = entries;
    this.senses = senses;
    this.concepts = concepts;
    similarity = new ConceptSimilarity(sememes, settings, false);
    tabulated = new ConceptSimilarity(sememes, settings, true);
  }

  public static HowNet read(Source sememes, Source glossary, HowNetSettings settings) {
    Sememes trees = new Sememes(sememes);
    Glossary words = new Glossary(glossary, trees);
    return new HowNet(
        trees,
        words.checksum,
        words.entries,
        word -> words.sensesByWord.getOrDefault(word, NONE),
        words.concepts::get,
        settings);
  }

  /** Reads a folder that holds the two files, compressed or not. */
  public static HowNet read(Path folder, Charset encoding, HowNetSettings settings) {
    return read(
        file(folder, SEMEME_FILE, encoding), file(folder, GLOSSARY_FILE, encoding), settings);
  }

  /** One of the two files in a folder. */
  public static Source file(Path folder, String name, Charset encoding) {
    return Source.of(
            Source.find(folder, name)
                .orElseThrow(
                    () ->
                        new InputException(folder + " is not a HowNet folder: it has no " + name)))
        .encodedAs(encoding);
  }

  /** Parses the files, and writes them in a form that opens at once. */
  public static void prepare(Source sememes, Source glossary, StoredOutput out) throws IOException {
    Sememes trees = new Sememes(sememes);
    Glossary words = new Glossary(glossary, trees);
    StoredLists.write(words.concepts.stream().map(Concept::numbers).toList(), out);
    trees.write(out);
    out.text(words.checksum);
    out.integer(words.entries);
    StoredSenses.write(words.sensesByWord, out);
  }

  /** Opens what {@link #prepare} wrote. */
  public static HowNet open(StoredInput in, HowNetSettings settings) {
    StoredLists stored = new StoredLists(in);
    // Threads may decode one twice, to the same effect.
    Concept[] decoded = new Concept[stored.size()];
    return new HowNet(
        new Sememes(in),
        in.text(),
        in.integer(),
        new StoredSenses(in)::of,
        sense -> {
          Concept concept = decoded[sense];
          if (concept == null) {
            concept = Concept.of(IntBuffer.wrap(stored.get(sense)));
            decoded[sense] = concept;
          }
          return concept;
        },
        settings);
  }

  /** The number of lines in the glossary. */
  public int entries() {
    return entries;
  }

  @Override
  public int[] senses(String word) {
    return senses.apply(word);
  }

  @Override
  public double senseSimilarity(int a, int b) {
    return Math.min(1, similarity.of(concepts.apply(a), concepts.apply(b)));
  }

  @Override
  public IntFunction<double[]> against(int[] senses) {
    ConceptTable table =
        new ConceptTable(Arrays.stream(senses).mapToObj(concepts).toList(), tabulated);
    return sense -> table.scores(concepts.apply(sense));
  }

  /** The sememes in both definitions, after the one that their first sememes fall under. */
  @Override
  public List<String> sharedBySenses(int a, int b) {
    Concept left = concepts.apply(a);
    Concept right = concepts.apply(b);
    IntStream inBoth =
        left.mentions().filter(sememe -> right.mentions().anyMatch(other -> other == sememe));
    return IntStream.concat(sememes.commonAncestor(left.first(), right.first()).stream(), inBoth)
        .distinct()
        .mapToObj(sememes::name)
        .toList();
  }

  @Override
  public String name() {
    return "HowNet";
  }

  @Override
  public String checksum() {
    return checksum;
  }
}
