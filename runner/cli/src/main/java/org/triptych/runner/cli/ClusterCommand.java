package org.triptych.runner.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.runs.MachineOptions;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.results.Topology;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Needs;
import org.triptych.runner.vagrant.Provider;
import org.triptych.runner.vagrant.Provisioning;
import org.triptych.runner.vagrant.Transcript;
import org.triptych.system.Programs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cluster",
    description = "Build the papers' clusters with Vagrant.",
    subcommands = {
      ClusterCommand.Up.class,
      ClusterCommand.Status.class,
      ClusterCommand.Destroy.class,
      ClusterCommand.Vagrant.class
    })
final class ClusterCommand extends Subcommand {
  /** A command on one cluster. */
  abstract static class OnMachines extends Action {

    @Parameters(
        index = "0",
        paramLabel = "CLUSTER",
        description = "The name of the paper whose cluster it is.")
    private String name;

    Machines machines(Machines.Wishes wishes) throws IOException, InterruptedException {
      return Machines.of(common.installation(), name.toLowerCase(Locale.ROOT), wishes);
    }

    /** For machines that exist, no provider has to be asked whether it answers. */
    Machines existing() throws IOException {
      return Machines.stored(common.installation(), name.toLowerCase(Locale.ROOT));
    }

    /** Runs Vagrant commands that start or change nodes, and waits for their services. */
    void bringUp(Machines machines, List<List<String>> commands)
        throws IOException, InterruptedException {
      new Needs(List.of(machines)).require();
      machines.setTemporary(false);
      Topology nodes =
          new Provisioning(machines, Transcript.TERMINAL)
              .bringUp(commands, common.offline(), common::say)
              .topology();
      common.say("Ready: the " + nodes.label());
      if (nodes.independentNodes() < nodes.nodes()) {
        common.warn(
            "the nodes compete for this machine's cores, so claims of a speed-up stay undecided");
      }
      common
          .out()
          .println(
              "Next: triptych reproduce "
                  + machines.name()
                  + " --cluster "
                  + Programs.quoted(machines.clusterFile().toRealPath().toString()));
    }

    void destroy(Machines machines) throws IOException {
      new Provisioning(machines, Transcript.TERMINAL).destroy();
      common.say("Nothing is left of " + machines.name());
    }
  }

  @Command(
      name = "up",
      description = "Start a cluster, provision it, and write the file for --cluster.",
      footer = "%nExample:  triptych cluster up itemcf --cpus-per-node 0.4")
  static final class Up extends OnMachines {
    @Mixin private MachineOptions options;

    @Override
    protected void run() throws IOException, InterruptedException {
      bringUp(machines(options.wishes()), Provisioning.UP);
    }
  }

  @Command(
      name = "status",
      description =
          "Show each service with its workers, then each machine. Exit status 1 unless all are"
              + " well.",
      footer = "%nExample:  triptych cluster status itemcf")
  static final class Status extends OnMachines {
    @Option(
        names = "--wait",
        paramLabel = "SECONDS",
        description = "Wait this long for all to be well.")
    private int seconds;

    @Mixin private Output output;

    @Override
    protected void run() throws IOException, InterruptedException {
      List<Health.State> states;
      try (Access access = new Access(Cluster.read(existing().clusterFile()))) {
        Health health = new Health(access);
        states =
            Stream.concat(
                    health.await(Duration.ofSeconds(seconds)).stream(),
                    existing().states(health).stream())
                .toList();
      }
      ResultTable table = new ResultTable("service", "status", "detail");
      states.forEach(
          state -> table.add(state.service(), state.ok() ? "ok" : "failed", state.detail()));
      output.print(table);
      status = states.stream().allMatch(Health.State::ok) ? 0 : 1;
    }
  }

  @Command(
      name = "destroy",
      description = "Remove a cluster's machines, network and files.",
      footer = "%nExample:  triptych cluster destroy itemcf")
  static final class Destroy extends OnMachines {
    @Override
    protected void run() throws IOException, InterruptedException {
      destroy(machines(Machines.Wishes.NONE));
    }
  }

  /** Plain {@code vagrant} in {@code vagrant/} comes here too. */
  @Command(
      name = "vagrant",
      description = "Run any Vagrant command on a cluster's machines.",
      footer = "%nExample:  triptych cluster vagrant itemcf -- ssh spark02")
  static final class Vagrant extends OnMachines {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "WORD",
        description = "Vagrant's arguments.")
    private List<String> words;

    @Override
    protected void run() throws IOException, InterruptedException {
      Machines machines =
          machines(
              new Machines.Wishes(
                  Pattern.compile("--provider[= ](\\w+)")
                      .matcher(String.join(" ", words))
                      .results()
                      .map(match -> Provider.named(match.group(1)))
                      .findFirst()
                      .orElse(null),
                  null,
                  null));
      if (Set.of("up", "provision", "reload").contains(words.get(0))) {
        bringUp(machines, List.of(words));
      } else if (words.get(0).equals("destroy")
          && words.size() == 2
          && words.get(1).matches("-f|--force")) {
        destroy(machines);
      } else if (machines.exist()) {
        status = Programs.run(machines.vagrant(words));
      } else {
        common.say("There is no " + machines.name() + " cluster yet.");
      }
    }
  }
}
