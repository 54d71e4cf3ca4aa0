package org.triptych.runner.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.stack.OozieServer;
import org.triptych.stack.Secret;
import org.triptych.system.Installation;

/** A run holds its workflow before some steps, while Oozie has other things to do with the job. */
@Tag("long")
class HeldWorkflowIT {
  private static final int NODES = 100;
  private static final int CLIENTS = 3;

  @Test
  void aWorkflowThatIsHeldAtEveryNodeReachesItsEnd(@TempDir Path folder) throws Exception {
    Path workflow = Files.writeString(folder.resolve("workflow.xml"), chain());
    Path secret = folder.resolve("secret");
    OozieServer server =
        OozieServer.start(Installation.current().build(), folder.resolve("oozie"), secret, true);
    try {
      WorkflowJobs oozie =
          new WorkflowJobs(
              server.awaitAddress(), Secret.in(secret), System.getProperty("user.name"));
      Map<String, String> properties = new HashMap<>(OozieServer.JOB_PROPERTIES);
      properties.put(OozieClient.APP_PATH, workflow.toUri().toString());
      properties.put(OozieClient.OOZIE_SUSPEND_ON_NODES, "*");
      properties.put("oozie.wf.validate.ForkJoin", "false");
      String job = oozie.submit(properties);
      Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
      List<Thread> clients =
          IntStream.range(0, CLIENTS)
              .mapToObj(
                  client ->
                      new Thread(
                          () -> {
                            while (Instant.now().isBefore(deadline) && !hasEnded(oozie, job)) {
                              oozie.resume(job);
                            }
                          }))
              .toList();
      clients.forEach(Thread::start);
      for (Thread client : clients) {
        client.join();
      }
      assertThat(oozie.state(job).succeeded())
          .as(
              "Oozie's first failure: %s",
              Files.readAllLines(server.folder().resolve("logs/oozie.log")).stream()
                  .filter(line -> line.contains("Exception: "))
                  .findFirst())
          .isTrue();
    } finally {
      server.process().stop(Duration.ZERO);
    }
  }

  private static boolean hasEnded(WorkflowJobs oozie, String job) {
    return !oozie.call(client -> client.getStatus(job)).matches("PREP|RUNNING|SUSPENDED");
  }

  private static String chain() {
    return "<workflow-app xmlns='uri:oozie:workflow:1.0' name='held'><start to='n0'/>"
        + IntStream.range(0, NODES)
            .mapToObj(
                node ->
                    "<decision name='n%d'><switch><case to='n%2$d'>true</case><default to='n%2$d'/></switch></decision>"
                        .formatted(node, node + 1))
            .collect(Collectors.joining())
        + "<end name='n"
        + NODES
        + "'/></workflow-app>";
  }
}
