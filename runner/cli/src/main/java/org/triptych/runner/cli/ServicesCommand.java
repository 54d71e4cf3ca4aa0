package org.triptych.runner.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.formats.ResultTable;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.runner.schedule.Schedules;
import org.triptych.stack.OozieServer;
import org.triptych.stack.StandingServices;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "services",
    description = "Keep Oozie or HBase running between commands.",
    subcommands = {
      ServicesCommand.Start.class,
      ServicesCommand.Status.class,
      ServicesCommand.Stop.class,
      ServicesCommand.Unit.class
    })
final class ServicesCommand extends Subcommand {

  @Command(
      name = "start",
      description = "Start Oozie on a free loopback port. Runs then use it.",
      footer = "%nExample:  triptych services start")
  static final class Start extends Status {
    @Option(
        names = "--hbase",
        description = "Start HBase instead, for 'wordnet ... --store hbase'. It admits only you.")
    private boolean hbase;

    @Override
    protected void run() throws IOException, InterruptedException {
      common.say(hbase ? "Starting HBase" : "Starting Oozie");
      if (hbase) {
        new StandingServices(common.installation()).start(true);
      } else {
        new Schedules(common.installation()).startOozie();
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
      StandingServices services = new StandingServices(common.installation());
      Optional<OozieServer> oozie = services.oozie();
      if (oozie.isPresent()) {
        String address = oozie.get().awaitAddress();
        String mode = WorkflowJobs.standing(common.installation()).orElseThrow().mode();
        table.add(
            "oozie",
            mode.equals("NORMAL") ? "running" : mode,
            oozie.get().process().pid(),
            address);
      } else {
        table.add("oozie", "stopped", "", "");
      }
      table.addRow(
          services
              .hbase()
              .map(
                  hbase ->
                      List.<Object>of(
                          "hbase", "running", hbase.process().pid(), hbase.siteFile().toString()))
              .orElse(List.of("hbase", "stopped", "", "")));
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
      common.say(
          new StandingServices(common.installation()).stop() ? "Stopped" : "Nothing was running");
    }
  }

  @Command(
      name = "unit",
      description = "Print a systemd unit that keeps this installation's Oozie running.",
      footer = "%nExample:  triptych services unit | sudo tee /etc/systemd/system/triptych.service")
  static final class Unit extends Action {
    @Override
    protected void run() {
      common.out().print(SystemdUnit.of(common.installation()));
    }
  }
}
