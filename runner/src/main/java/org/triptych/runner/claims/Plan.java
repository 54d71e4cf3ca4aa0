package org.triptych.runner.claims;

import java.util.Map;
import org.triptych.runner.experiment.Experiment;

/**
 * What the last step of an experiment needs to know of the run.
 *
 * @param facts the parameters' values, and {@code nodes}
 * @param data the names of the data used, stand-ins marked
 */
public record Plan(
    Experiment experiment, Map<String, String> facts, String data, String topology) {}
