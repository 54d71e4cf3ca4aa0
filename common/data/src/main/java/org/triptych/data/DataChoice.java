package org.triptych.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The data that a run used for one parameter.
 *
 * @param name the catalogue's name, or {@link #OWN} for a user's file
 * @param standsInFor the title of the set that was wanted and not to be had
 * @param sha256 of the decompressed bytes
 * @param sameAs the checksum of its content, then those of known files with that content
 */
public record DataChoice(
    String name,
    String title,
    @Nullable String standsInFor,
    String sha256,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> sameAs) {
  public static final String OWN = "own";

  public DataChoice(String name, String title, @Nullable String standsInFor, String sha256) {
    this(name, title, standsInFor, sha256, List.of());
  }

  /** What tables and verdicts call this data. */
  public String label() {
    return standsInFor == null ? title : title + " (stand-in for " + standsInFor + ")";
  }

  /** For comparing runs. Reuse of a step goes by {@link #sha256} alone. */
  public boolean hasContentOf(DataChoice other) {
    return checksums().anyMatch(other.checksums().toList()::contains);
  }

  private Stream<String> checksums() {
    return Stream.concat(Stream.of(sha256), sameAs.stream());
  }
}
