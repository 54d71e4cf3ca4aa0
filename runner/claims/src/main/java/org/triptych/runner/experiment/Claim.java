package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;

/**
 * Something that a paper says, and how to test it.
 *
 * @param id the claim's name in claims.csv
 * @param statement the claim in words
 * @param paper the figure claimed; if not given, the measure is applied to the published table
 * @param measure how to draw the figure from a table
 * @param each a key column, or a list of them: the claim is judged for each of their published
 *     values
 * @param eachAs such a case in words, with {} for each value
 * @param expect what the figure must be for the claim to hold
 * @param why how the margin was chosen
 * @param needs the conditions without which the claim is not-comparable
 * @param searched true if the figure is the best of a search for a fit, which can refute the claim
 *     but not confirm it
 * @param prediction a measure of predicted columns, quoted where the claim cannot be tested
 * @param slowed for a timing on a scale model, the column that interference lengthens
 * @param remark your own note on why it came out as it did, for the report and the letter
 */
public record Claim(
    @JsonProperty(required = true) String id,
    @JsonProperty(required = true) String statement,
    @Nullable BigDecimal paper,
    @JsonProperty(required = true) Measure measure,
    @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> each,
    @Nullable String eachAs,
    @JsonProperty(required = true) Expectation expect,
    @JsonProperty(required = true) String why,
    List<String> needs,
    boolean searched,
    @Nullable Measure prediction,
    @Nullable Interference slowed,
    @Nullable String remark) {
  public Claim {
    boolean wholeTable = measure.kind() == Reduction.CELLS;
    InputException.require(
        wholeTable == (expect.asPrinted() != null),
        "kind: cells and expect: {as_printed: OUTCOME} go together");
    InputException.require(
        !wholeTable || (paper == null && each.isEmpty() && slowed == null && prediction == null),
        "a claim on cells takes no paper, each, slowed or prediction");
    InputException.require(
        Set.copyOf(each).size() == each.size()
            && measure.compared().filter(each::contains).isEmpty(),
        "each names a column twice, or the one that the measure compares");
  }

  /** The columns of its table that it reads. */
  public List<String> columns() {
    return Stream.concat(measure.columns().stream(), each.stream()).toList();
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
        slowed,
        remark);
  }
}
