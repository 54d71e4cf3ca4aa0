package org.triptych.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.logaggregation.ContainerLogsRequest;
import org.apache.hadoop.yarn.logaggregation.filecontroller.LogAggregationFileControllerFactory;

/** Fetches the logs that YARN gathers on HDFS once an application has ended. */
public record YarnLogs(Hdfs hdfs, String user) {
  private static final Pattern SUBMITTED =
      Pattern.compile("(?:Running job: job|Submitted application application)(_\\d+_\\d+)");
  private static final int TRIES = 30;

  /** A launcher's log, then those of the jobs that it started, once no node adds to them. */
  public String of(String launcher) throws InterruptedException {
    String earlier = "";
    String logs = gather(launcher);
    while (!logs.equals(earlier) && SUBMITTED.matcher(logs).find()) {
      Thread.sleep(1500);
      earlier = logs;
      logs = gather(launcher);
    }
    return logs;
  }

  private String gather(String launcher) throws InterruptedException {
    StringBuilder all = new StringBuilder(read(launcher));
    for (String job :
        SUBMITTED
            .matcher(all.toString())
            .results()
            .map(match -> "application" + match.group(1))
            .distinct()
            .toList()) {
      all.append(read(job));
    }
    return all.toString();
  }

  private String read(String application) throws InterruptedException {
    boolean gathered =
        application.startsWith("application_")
            && hdfs.settings().getBoolean("yarn.log-aggregation-enable", false);
    for (int attempt = 0; gathered && attempt < TRIES; attempt++) {
      ContainerLogsRequest request = new ContainerLogsRequest();
      request.setAppId(ApplicationId.fromString(application));
      request.setAppOwner(user);
      request.setBytes(Long.MAX_VALUE);
      request.setLogTypes(Set.of("stdout", "stderr", "syslog"));
      ByteArrayOutputStream log = new ByteArrayOutputStream();
      try {
        if (new LogAggregationFileControllerFactory(hdfs.settings())
            .getFileControllerForRead(request.getAppId(), user)
            .readAggregatedLogs(request, log)) {
          return log.toString(UTF_8);
        }
      } catch (IOException notGatheredYet) {
        // Each node hands its part in a moment after the application's end.
      }
      Thread.sleep(400);
    }
    return "YARN has not gathered this log on HDFS; try: yarn logs -applicationId "
        + application
        + "\n";
  }
}
