package org.triptych.data;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.documents.Documents;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;
import org.triptych.system.Installation;

/** The data sets that Triptych knows. */
public record Catalogue(List<DataSet> sets) {
  public static Catalogue of(Installation installation) {
    return new Catalogue(
        List.of(
            Documents.read(
                Source.of(installation.root().resolve("data/catalogue.yaml")), DataSet[].class)));
  }

  public Optional<DataSet> find(String name) {
    return sets.stream().filter(set -> set.name().equals(name)).findFirst();
  }

  public DataSet get(String name) {
    return find(name)
        .orElseThrow(() -> new InputException(Spelling.unknown("data set", name, names())));
  }

  /** The encoding of a published file, known by its checksum. */
  public Optional<Charset> encodingOf(Source file) {
    String checksum = Checksums.sha256(file);
    return sets.stream()
        .flatMap(set -> Stream.ofNullable(set.encodings().get(checksum)))
        .findFirst()
        .map(Charset::forName);
  }

  public List<String> names() {
    return sets.stream().map(DataSet::name).toList();
  }
}
