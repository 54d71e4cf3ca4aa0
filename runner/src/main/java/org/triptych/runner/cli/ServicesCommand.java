package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import org.triptych.formats.ResultTable;
import org.triptych.runner.Installation;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.stack.OozieServer;
import org.triptych.stack.Secret;
import org.triptych.stack.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "services",
    description = "Keep Oozie running between commands.",
    subcommands = {
      ServicesCommand.Start.class,
      ServicesCommand.Status.class,
      ServicesCommand.Stop.class
    })
final class ServicesCommand extends Subcommand {

  private static Path oozieFolder(CommonOptions common) throws IOException {
    return common.installation().engineFolder("services").resolve("oozie");
  }

  @Command(
      name = "start",
      description = "Start Oozie on a free loopback port. Runs then use it.",
      footer = "%nExample:  triptych services start")
  static final class Start extends Status {
    @Override
    protected void run() throws IOException, InterruptedException {
      Installation installation = common.installation();
      Path folder = oozieFolder(common);
      try (FileChannel turn =
          FileChannel.open(
              Path.of(folder + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        turn.lock();
        if (OozieServer.find(folder).isEmpty()) {
          common.say("Starting Oozie");
          OozieServer oozie =
              OozieServer.start(installation.build(), folder, installation.secretFile(), false);
          try {
            oozie.awaitAddress();
          } catch (ServiceException e) {
            oozie.process().stop(Duration.ZERO);
            throw new ServiceException(e.getMessage() + "\nLog: " + oozie.process().log(), e);
          }
        }
      }
      super.run();
    }
  }

  @Command(
      name = "status",
      description = "Say what is running.",
      footer = "%nExample:  triptych services status --format json")
  static class Status extends Action {
    @Mixin private Output output;

    @Override
    protected void run() throws IOException, InterruptedException {
      ResultTable table = new ResultTable("service", "state", "pid", "address");
      Optional<OozieServer> oozie = OozieServer.find(oozieFolder(common));
      if (oozie.isPresent()) {
        String address = oozie.get().awaitAddress();
        String mode =
            new WorkflowJobs(address, Secret.in(common.installation().secretFile())).mode();
        table.add(
            "oozie",
            mode.equals("NORMAL") ? "running" : mode,
            oozie.get().process().pid(),
            address);
      } else {
        table.add("oozie", "stopped", "", "");
      }
      output.print(table);
    }
  }

  @Command(
      name = "stop",
      description = "Stop what 'services start' started.",
      footer = "%nExample:  triptych services stop")
  static final class Stop extends Action {
    @Override
    protected void run() throws IOException {
      Optional<OozieServer> oozie = OozieServer.find(oozieFolder(common));
      oozie.ifPresent(server -> server.process().stop(Duration.ofSeconds(30)));
      common.say(oozie.isPresent() ? "Stopped Oozie" : "Nothing was running");
    }
  }
}
