package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A time that the nodes of a scale model may have lengthened by slowing each other. The claim is
 * judged with and without that, and is decided only where both agree.
 *
 * @param column the cluster's time, which the claim's measure reads
 * @param by the column with the measured interference, as a share; it is empty where none was
 *     measured
 */
public record Interference(
    @JsonProperty(required = true) String column, @JsonProperty(required = true) String by) {}
