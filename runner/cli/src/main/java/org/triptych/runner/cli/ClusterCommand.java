package org.triptych.runner.cli;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.runs.ClusterProcess;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.results.Topology;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Provider;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;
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
    private static final int START_SECONDS = 300;

    @Parameters(
        index = "0",
        paramLabel = "CLUSTER",
        description = "The name of the paper whose cluster it is.")
    private String name;

    Machines machines(Optional<Provider> provider, Optional<String> network)
        throws IOException, InterruptedException {
      return Machines.of(common.installation(), name.toLowerCase(Locale.ROOT), provider, network);
    }

    Machines machines() throws IOException, InterruptedException {
      return machines(Optional.empty(), Optional.empty());
    }

    /** For machines that exist, no provider has to be asked whether it answers. */
    Machines existing() throws IOException {
      return Machines.stored(common.installation(), name.toLowerCase(Locale.ROOT));
    }

    /** Runs Vagrant commands that start or change nodes, and waits for their services. */
    void bringUp(Machines machines, List<List<String>> commands)
        throws IOException, InterruptedException {
      List<String> obstacles = machines.choice().provider().obstacles(machines);
      if (!obstacles.isEmpty()) {
        throw new ServiceException(
            "the cluster cannot start:\n  " + String.join("\n  ", obstacles));
      }
      machines.prepare();
      for (List<String> arguments : commands) {
        for (List<String> command : machines.choice().provider().commandsFor(arguments)) {
          vagrant(machines, command);
        }
      }
      common.say("Waiting until every worker has registered");
      if (ClusterProcess.reaching(Cluster.read(machines.clusterFile()))
              .run(
                  common.installation().build(),
                  List.of("cluster", "status", machines.name(), "--wait=" + START_SECONDS))
          != 0) {
        throw new ServiceException(
            "not all services started; their logs are in /var/log/triptych on each node, which"
                + " 'triptych cluster vagrant "
                + machines.name()
                + " ssh NODE' reaches");
      }
      Topology nodes = Cluster.read(machines.clusterFile()).topology();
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

    void vagrant(Machines machines, List<String> arguments)
        throws IOException, InterruptedException {
      if (Programs.run(machines.vagrant(arguments)) != 0) {
        throw new ServiceException(
            "'vagrant "
                + String.join(" ", arguments)
                + "' failed, as it says above"
                + (arguments.get(0).equals("up") ? machines.choice().provider().boxAdvice() : ""));
      }
    }

    void destroy(Machines machines) throws IOException, InterruptedException {
      if (machines.exist()) {
        vagrant(machines, List.of("destroy", "--force"));
        machines.forget();
      }
      common.say("Nothing is left of " + machines.name());
    }
  }

  @Command(
      name = "up",
      description = "Start a cluster, provision it, and write the file for --cluster.",
      footer = "%nExample:  triptych cluster up itemcf --cpus-per-node 0.4")
  static final class Up extends OnMachines {
    @Option(
        names = "--provider",
        paramLabel = "NAME",
        description =
            "docker, virtualbox, libvirt or lxc (default: docker if it answers, else the first that"
                + " is installed).")
    private @Nullable Provider provider;

    @Option(
        names = "--network",
        paramLabel = "A.B.C",
        description = "The nodes' /24 (default: TRIPTYCH_NETWORK, else 192.168.56).")
    private @Nullable String network;

    @Option(
        names = "--cpus-per-node",
        paramLabel = "X",
        description =
            "Under Docker, the cores that each node is held to during timed steps (default: the"
                + " largest share that fits this machine with an eighth left).")
    private @Nullable Double share;

    @Override
    protected void run() throws IOException, InterruptedException {
      Machines machines = machines(Optional.ofNullable(provider), Optional.ofNullable(network));
      // Under LXC, 'up --provision' passes over the nodes that are running.
      bringUp(
          share == null ? machines : machines.heldTo(share),
          List.of(List.of("up", "--no-provision"), List.of("provision")));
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

    private Cluster cluster() throws IOException {
      return Cluster.read(existing().clusterFile());
    }

    @Override
    protected Optional<EngineProcess> engine() throws IOException {
      return Optional.of(ClusterProcess.reaching(cluster()));
    }

    @Override
    protected void run() throws IOException, InterruptedException {
      Instant deadline = Instant.now().plusSeconds(seconds);
      List<Health.State> states = new Health(cluster()).states();
      while (!states.stream().allMatch(Health.State::ok) && Instant.now().isBefore(deadline)) {
        Thread.sleep(2000);
        states = new Health(cluster()).states();
      }
      states =
          Stream.concat(states.stream(), existing().states(new Health(cluster())).stream())
              .toList();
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
      destroy(machines());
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
              Pattern.compile("--provider[= ](\\w+)")
                  .matcher(String.join(" ", words))
                  .results()
                  .map(match -> Provider.named(match.group(1)))
                  .findFirst(),
              Optional.empty());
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
