package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.triptych.runner.results.RunFolder;

/** Where a run's workflows execute: the embedded servers, or a cluster. */
interface Site extends Closeable {
  /** Makes sure that Oozie answers. If HBase is needed, it may still be starting. */
  WorkflowJobs open(boolean needsHbase, Consumer<String> say)
      throws IOException, InterruptedException;

  /** Waits until HBase answers, if {@link #open} started one. */
  default void awaitHbase() throws IOException, InterruptedException {}

  /** The address of HBase's settings, if there is an HBase. */
  Optional<String> hbaseSite() throws IOException;

  /** Whether an Oozie that has stopped answering may only be out of reach for a while. */
  boolean mayAnswerAgain();

  /** The address under which steps find this file or folder, which they only read. */
  String publish(Path local) throws IOException;

  /** The address of a folder of the workspace, in which steps write. */
  String workFolder(Path local) throws IOException;

  /** Brings what a step wrote to its place in the workspace. */
  void fetch(Path local) throws IOException;

  /** Copies the log of the launcher with this id, if there is one. */
  void keepLog(String application, RunFolder run, Path kept)
      throws IOException, InterruptedException;

  /** Called while a job runs, with whether any step still needs HBase. */
  void tend(boolean needsHbase);

  /** Fits the staged workflows, each a folder in this one, to this place. */
  default void adapt(Path workflows) throws IOException {}

  /** Whether timed steps run with the nodes held to a share of their cores. */
  default boolean holdsNodes() {
    return false;
  }

  /** Holds the nodes to their share, or lets them go. */
  default void hold(boolean held) throws IOException, InterruptedException {}

  /**
   * The address of a folder in which a timed step keeps each finished timing. It starts as a copy
   * of this one.
   */
  default Optional<String> openJournal(Path kept) throws IOException {
    return Optional.empty();
  }

  /** Copies the timings that have finished since, and says whether there were any. */
  default boolean keepJournal(Path kept) {
    return false;
  }

  /** The services that have lost workers since this was opened, each with what it has left. */
  default List<String> losses() {
    return List.of();
  }

  /** Whether the jobs end when this is closed. */
  boolean isOurs();
}
