package org.triptych.runner.graph;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What makes one output folder: a command, or actions of a workflow.
 *
 * @param actions the workflow's actions that can write it, of which a decision takes one
 * @param definition the command, or all that the actions are given with the decisions among them
 * @param properties the job properties that the definition uses
 * @param after the steps that it names, or else the one above it
 * @param reads all steps whose output it can see, in the order in which they run
 * @param alwaysRuns why its output folder cannot stand in for it, if it cannot
 */
public record Step(
    String name,
    List<String> actions,
    String definition,
    Set<String> properties,
    List<String> after,
    List<String> reads,
    Optional<String> alwaysRuns) {
  /** The property with the address of HBase's settings. */
  public static final String HBASE_SITE = "hbase_site";

  public boolean usesHbase() {
    return properties.contains(HBASE_SITE);
  }
}
