package org.triptych.sentences;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Checksums;
import org.triptych.formats.Source;
import org.triptych.formats.StoredInput;
import org.triptych.formats.StoredLists;
import org.triptych.formats.StoredOutput;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.lexicon.StoredSenses;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.Taxonomy;
import org.triptych.wordnet.WordNet;

/** Chinese Open Wordnet, scored by Wu-Palmer: the lexicon where HowNet is absent. */
public final class OpenWordnet implements Lexicon {
  private final Function<String, int[]> senses;
  private final Taxonomy taxonomy;
  private final IntFunction<String> concepts;
  private final Supplier<String> checksum;

  public OpenWordnet(Source lemmas) {
    this(WordNet.of(lemmas, false));
  }

  private OpenWordnet(WordNet wordNet) {
    senses = wordNet::senses;
    taxonomy = wordNet.taxonomy();
    concepts =
        synset -> wordNet.synsetId(synset) + " (" + wordNet.gloss(synset).split(";")[0] + ")";
    checksum =
        () ->
            Checksums.sha256(
                IntStream.range(0, wordNet.words().size())
                    .mapToObj(
                        word ->
                            wordNet.words().get(word).lemma()
                                + Arrays.toString(wordNet.synsetsOf(word)))
                    .collect(Collectors.joining()));
  }

  /** Opens what {@link #prepare} wrote. */
  public OpenWordnet(StoredInput in) {
    String stored = in.text();
    checksum = () -> stored;
    StoredSenses table = new StoredSenses(in);
    senses =
        word ->
            table.of(Lemmas.normalise(word)).length > 0 && table.of(word).length == 0
                ? table.of(Lemmas.normalise(word))
                : table.of(word);
    StoredLists parents = new StoredLists(in);
    taxonomy = new Taxonomy(parents.size(), parents::get);
    concepts = in.texts()::get;
  }

  /** Parses the lemmas and WordNet, and writes them in a form that opens at once. */
  public static void prepare(Source lemmas, StoredOutput out) throws IOException {
    WordNet wordNet = WordNet.of(lemmas, false);
    OpenWordnet parsed = new OpenWordnet(wordNet);
    out.text(parsed.checksum());
    Map<String, int[]> sensesByWord = new HashMap<>();
    wordNet
        .words()
        .forEach(
            word -> sensesByWord.computeIfAbsent(Lemmas.normalise(word.lemma()), wordNet::senses));
    StoredSenses.write(sensesByWord, out);
    StoredLists.write(
        IntStream.range(0, wordNet.synsetCount())
            .mapToObj(synset -> parsed.taxonomy.parents(synset))
            .toList(),
        out);
    out.texts(IntStream.range(0, wordNet.synsetCount()).mapToObj(parsed.concepts).toList());
  }

  @Override
  public String name() {
    return "Chinese Open Wordnet";
  }

  @Override
  public String checksum() {
    return checksum.get();
  }

  @Override
  public List<String> sharedBySenses(int a, int b) {
    return taxonomy.sharedConcept(a, b).stream().mapToObj(concepts).toList();
  }

  @Override
  public int[] senses(String word) {
    return senses.apply(word);
  }

  @Override
  public double senseSimilarity(int a, int b) {
    return taxonomy.wuPalmer(a, b);
  }
}
