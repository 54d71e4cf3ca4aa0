package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * Something that must be true of a run for a claim to be testable.
 *
 * @param fact a parameter, nodes, independent_nodes, or a fact that a step recorded
 * @param equalTo the value that the fact must have
 * @param atLeast the least value that the fact may have
 * @param reason what the run lacks otherwise; by default settings for a parameter, hardware for
 *     nodes, else data
 * @param otherwise the note that says what would make the claim testable
 */
public record Condition(
    @JsonProperty(required = true) String fact,
    @JsonProperty("equals") @Nullable Literal equalTo,
    @Nullable BigDecimal atLeast,
    @Nullable Reason reason,
    @JsonProperty(required = true) String otherwise) {
  public Condition {
    InputException.require(
        (equalTo == null) != (atLeast == null), "a condition needs either equals or at_least");
  }

  /** {@code value} is the fact's. */
  public boolean holds(String value) {
    if (atLeast == null) {
      return requireNonNull(equalTo).matches(value);
    }
    return Figure.number(value)
            .orElseThrow(
                () ->
                    new InputException(
                        "the fact " + fact + " must be a number, not \"" + value + "\""))
            .compareTo(atLeast)
        >= 0;
  }

  public Reason reasonIn(Experiment experiment) {
    Parameter parameter = experiment.parameters().get(fact);
    if (reason != null) {
      return reason;
    }
    if (parameter != null) {
      return parameter.type() == Parameter.Type.DATA ? Reason.DATA : Reason.SETTINGS;
    }
    return Set.of("nodes", "independent_nodes", "scale_model").contains(fact)
        ? Reason.HARDWARE
        : Reason.DATA;
  }
}
