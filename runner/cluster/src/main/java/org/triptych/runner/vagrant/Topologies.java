package org.triptych.runner.vagrant;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.Profile;
import org.triptych.system.Installation;

/** The content of {@code vagrant/topologies.yaml}, which the Vagrantfile reads too. */
public record Topologies(int format, String network, Map<String, Layout> clusters) {
  /**
   * One paper's cluster. Its first node is the master.
   *
   * @param megabits the speed of each node's link, if the paper gives one
   * @param properties further properties for its workflow
   */
  public record Layout(
      Minutes minutes,
      @Nullable Integer megabits,
      int stepMemoryMb,
      Map<String, String> properties,
      List<Node> nodes,
      List<String> differences) {
    Node master() {
      return nodes.get(0);
    }

    List<Node> with(Daemon daemon) {
      return nodes.stream().filter(node -> node.daemons().contains(daemon)).toList();
    }

    List<String> resources() {
      return nodes.stream().flatMap(node -> node.resources().stream()).distinct().toList();
    }

    boolean has(Daemon daemon) {
      return !with(daemon).isEmpty();
    }

    /** Those that the file lists, and each node's memory where it is not the paper's. */
    List<String> allDifferences() {
      return Stream.concat(
              nodes.stream()
                  .filter(
                      node ->
                          node.paperMemoryMb() != null && node.paperMemoryMb() != node.memoryMb())
                  .map(
                      node ->
                          node.name()
                              + " has "
                              + node.memoryMb()
                              + " MB for the paper's "
                              + node.paperMemoryMb()
                              + " MB."),
              differences.stream())
          .toList();
    }
  }

  /** How long a run of each profile takes on a cluster, with building and destroying it. */
  public record Minutes(int quick, int paper) {
    int of(Profile profile) {
      return profile == Profile.PAPER ? paper : quick;
    }
  }

  /**
   * One machine. {@code host} is the last number of its address, and {@code resources} are for jobs
   * that may run only on it and its like.
   */
  public record Node(
      String name,
      int host,
      int cores,
      int memoryMb,
      @Nullable Integer paperMemoryMb,
      List<Daemon> daemons,
      List<String> resources) {}

  public static Topologies of(Installation installation) {
    return Documents.readStored(
        installation.root().resolve("vagrant/topologies.yaml"), Topologies.class, 1);
  }

  public Layout layout(String name) {
    InputException.require(
        clusters.containsKey(name), Spelling.unknown("cluster", name, clusters.keySet()));
    return requireNonNull(clusters.get(name));
  }
}
