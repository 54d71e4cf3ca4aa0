package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a paper says, and how to test it.
 *
 * @param id the claim's name in claims.csv
 * @param statement the claim in words
 * @param paper the figure claimed; if not given, the measure is applied to the published table
 * @param measure how to draw the figure from a table
 * @param each a key column: the claim is judged for each of its published values
 * @param eachAs such a value in words, with {} for the value
 * @param expect what the figure must be for the claim to hold
 * @param why how the margin was chosen
 * @param needs the conditions without which the claim is not-comparable
 * @param searched true if the figure is the best of a search for a fit, which can refute the claim
 *     but not confirm it
 * @param prediction a measure of predicted columns, quoted where the claim cannot be tested
 * @param slowed for a timing on a scale model, the column that interference lengthens
 */
public record Claim(
    @JsonProperty(required = true) String id,
    @JsonProperty(required = true) String statement,
    @Nullable BigDecimal paper,
    @JsonProperty(required = true) Measure measure,
    @Nullable String each,
    @Nullable String eachAs,
    @JsonProperty(required = true) Expectation expect,
    @JsonProperty(required = true) String why,
    List<String> needs,
    boolean searched,
    @Nullable Measure prediction,
    @Nullable Interference slowed) {

  /** The columns of its table that it reads. */
  public List<String> columns() {
    return Stream.concat(measure.columns().stream(), Stream.ofNullable(each)).toList();
  }

  Claim needing(Collection<String> more) {
    return new Claim(
        id,
        statement,
        paper,
        measure,
        each,
        eachAs,
        expect,
        why,
        Stream.concat(needs.stream(), more.stream()).toList(),
        searched,
        prediction,
        slowed);
  }
}
