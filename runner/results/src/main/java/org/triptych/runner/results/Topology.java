package org.triptych.runner.results;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Digits;

/**
 * Where a run's steps ran.
 *
 * @param physicalCores the cores that all the nodes share
 * @param cpusPerNode the cores that each node is held to during timed steps, if it is held
 * @param differences how the nodes differ from the paper's
 */
public record Topology(
    String name,
    int nodes,
    int nodeCores,
    int physicalCores,
    @Nullable Double cpusPerNode,
    List<String> differences) {
  public static Topology oneMachine() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Topology("", 1, cores, cores, null, List.of());
  }

  /** How many of the nodes could work at their own full speed at once. */
  public int independentNodes() {
    double each = cpusPerNode == null ? nodeCores : cpusPerNode;
    return Math.max(1, Math.min(nodes, (int) (physicalCores / each + 1e-9)));
  }

  /** Whether each node is timed with less than its cores. */
  public boolean isScaleModel() {
    return cpusPerNode != null && cpusPerNode < nodeCores;
  }

  Topology with(String difference) {
    return new Topology(
        name,
        nodes,
        nodeCores,
        physicalCores,
        cpusPerNode,
        Stream.concat(differences.stream(), Stream.of(difference)).toList());
  }

  public String label() {
    String share =
        cpusPerNode == null || !isScaleModel()
            ? ""
            : ", a scale model with "
                + Digits.brief(cpusPerNode)
                + (cpusPerNode < 1 ? " of a core" : cpusPerNode == 1 ? " core" : " cores")
                + " for each node";
    return name.isEmpty()
        ? "one machine"
        : name
            + " cluster: "
            + nodes
            + (nodes == 1 ? " node on " : " nodes on ")
            + physicalCores
            + " physical cores"
            + share;
  }
}
