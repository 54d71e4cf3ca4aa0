package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.sentences.OpenWordnet;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.steps.Location;

/** Which lexicon to use and how: a HowNet folder, or else a file of Chinese Open Wordnet lemmas. */
record LexiconChoice(Location location, Charset encoding, HowNetSettings settings) {
  private static final String KEY = "triptych.sentences.lexicon.";

  /** Tasks that share a JVM share the lexicon; definitions are parsed once. */
  private static final Map<LexiconChoice, Lexicon> LOADED = new ConcurrentHashMap<>();

  static LexiconChoice from(Configuration job) {
    List<Double> beta =
        job.getStringCollection(KEY + "beta").stream().map(Double::valueOf).toList();
    HowNetSettings settings =
        new HowNetSettings(
            job.getDouble(KEY + "alpha", 0),
            beta,
            job.getDouble(KEY + "gamma", 0),
            job.getDouble(KEY + "delta", 0),
            HowNetSettings.Rules.valueOf(job.get(KEY + "rules")));
    return new LexiconChoice(
        new Location(job.get(KEY + "location")),
        Charset.forName(job.get(KEY + "encoding")),
        settings);
  }

  void storeIn(Configuration job) {
    job.set(KEY + "location", location.toString());
    job.set(KEY + "encoding", encoding.name());
    job.setDouble(KEY + "alpha", settings.alpha());
    job.setStrings(
        KEY + "beta", settings.beta().stream().map(String::valueOf).toArray(String[]::new));
    job.setDouble(KEY + "gamma", settings.gamma());
    job.setDouble(KEY + "delta", settings.delta());
    job.setEnum(KEY + "rules", settings.rules());
  }

  Lexicon load() {
    return LOADED.computeIfAbsent(this, LexiconChoice::read);
  }

  private Lexicon read() {
    try {
      return location.isFolder()
          ? HowNet.read(file(HowNet.SEMEME_FILE), file(HowNet.GLOSSARY_FILE), settings)
          : new OpenWordnet(location.source());
    } catch (IOException e) {
      throw location.source().failure(e);
    }
  }

  private Source file(String name) throws IOException {
    return location.list().stream()
        .map(Location::source)
        .filter(file -> file.hasExtension("/" + name.toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElseThrow(
            () -> new InputException(location + " is not a HowNet folder: it has no " + name))
        .encodedAs(encoding);
  }
}
