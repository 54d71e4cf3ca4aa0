package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Docker;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.results.Hardware;
import org.triptych.runner.vagrant.Topologies.Layout;
import org.triptych.runner.vagrant.Topologies.Node;
import org.triptych.stack.Secret;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** One paper's Vagrant machines, with all that belongs to them in one folder under the home. */
public record Machines(
    Installation installation, String name, Layout layout, Path folder, Choice choice) {
  static final String SSH_CONFIG = "ssh_config";
  private static final int FORMAT = 1;

  /** Marks machines that a run built for itself. */
  private static final String TEMPORARY = "temporary";

  /** What the user asked of them; each has a default. */
  public record Wishes(
      @Nullable Provider provider, @Nullable String network, @Nullable Double cpusPerNode) {
    public static final Wishes NONE = new Wishes(null, null, null);
  }

  /** What the machines were made with. {@code network} is the first three numbers of a /24. */
  public record Choice(
      int format, Provider provider, String network, @Nullable Double cpusPerNode) {}

  /** The machines as they were made or, if they were not, as they would be with these choices. */
  public static Machines of(Installation installation, String name, Wishes wishes)
      throws IOException, InterruptedException {
    Optional<Provider> provider = Optional.ofNullable(wishes.provider());
    Optional<String> network = Optional.ofNullable(wishes.network());
    Topologies topologies = Topologies.of(installation);
    Layout layout = topologies.layout(name);
    Path folder = installation.engineFolder("clusters").resolve(name);
    Path stored = folder.resolve("machines.json");
    Choice choice =
        Files.exists(stored)
            ? Documents.readStored(stored, Choice.class, FORMAT)
            : new Choice(
                FORMAT,
                provider.isPresent() ? provider.get() : Provider.usual(),
                network
                    .or(() -> Installation.variable("TRIPTYCH_NETWORK"))
                    .orElse(topologies.network()),
                null);
    InputException.require(
        choice
            .network()
            .matches(
                "(10\\.(1?\\d?\\d|2[0-4]\\d|25[0-5])|172\\.(1[6-9]|2\\d|3[01])|192\\.168)\\.(1?\\d?\\d|2[0-4]\\d|25[0-5])"),
        "the network is the first three numbers of a private address, such as 192.168.57, not "
            + choice.network());
    InputException.require(
        provider.orElse(choice.provider()) == choice.provider()
            && network.orElse(choice.network()).equals(choice.network()),
        name
            + " exists on "
            + choice.provider().label()
            + " in "
            + choice.network()
            + ".0/24; to change that, destroy it first");
    Machines machines = new Machines(installation, name, layout, folder, choice);
    return wishes.cpusPerNode() == null ? machines : machines.heldTo(wishes.cpusPerNode());
  }

  /** The machines as they were made, which must have happened. */
  public static Machines stored(Installation installation, String name) throws IOException {
    Layout layout = Topologies.of(installation).layout(name);
    Path folder = installation.engineFolder("clusters").resolve(name);
    if (!Files.exists(folder.resolve("cluster.yaml"))) {
      throw new ServiceException(
          "there is no " + name + " cluster; 'triptych cluster up " + name + "' makes it");
    }
    return new Machines(
        installation,
        name,
        layout,
        folder,
        Documents.readStored(folder.resolve("machines.json"), Choice.class, FORMAT));
  }

  /** The same machines, with each held to this many cores during timed steps. */
  Machines heldTo(double cores) {
    InputException.require(
        cores >= 0.01 && cores <= layout.master().cores(),
        "--cpus-per-node is from 0.01 to the " + layout.master().cores() + " cores of a node");
    InputException.require(
        choice.provider() == Provider.DOCKER,
        "--cpus-per-node needs --provider docker; " + name + " is on " + choice.provider().label());
    InputException.require(
        layout.nodes().size() > 1,
        name + " has one node, so there is no speed-up to measure; leave --cpus-per-node out");
    return new Machines(
        installation,
        name,
        layout,
        folder,
        new Choice(FORMAT, choice.provider(), choice.network(), cores));
  }

  public boolean exist() {
    return Files.exists(folder.resolve("machines.json"));
  }

  /** Whether they exist, and were not made by a run for itself. */
  public boolean areTheUsers() {
    return exist() && !Files.exists(folder.resolve(TEMPORARY));
  }

  /** Temporary machines are destroyed after their run or, if that is killed, by the next. */
  public void setTemporary(boolean temporary) throws IOException {
    if (temporary) {
      Files.writeString(Files.createDirectories(folder).resolve(TEMPORARY), "");
    } else {
      Files.deleteIfExists(folder.resolve(TEMPORARY));
    }
  }

  public Path clusterFile() {
    return folder.resolve("cluster.yaml");
  }

  /**
   * Names what belongs to these machines outside their folder: a namespace, an image, containers.
   */
  String uniqueName() {
    return "triptych-" + name + "-" + Checksums.sha256(folder.toString()).substring(0, 6);
  }

  List<String> containers() {
    return layout.nodes().stream().map(node -> uniqueName() + "-" + node.name()).toList();
  }

  /** The cluster that they are, or would be. */
  public Cluster describe() throws IOException, InterruptedException {
    return new ClusterFile(this).describe(Math.min(Hardware.physicalCores(), hostCores()));
  }

  int hostCores() throws IOException, InterruptedException {
    return (choice.provider() == Provider.DOCKER
            ? Docker.engine()
            : Optional.<Docker.Engine>empty())
        .map(Docker.Engine::cores)
        .orElse(Runtime.getRuntime().availableProcessors());
  }

  /** Writes the master's settings into another folder, as its own {@code conf} would have them. */
  public void writeMasterConf(Path conf) throws IOException {
    new NodeFiles(installation, new HadoopSites(layout, choice.network(), layout.master()))
        .writeConf(conf);
  }

  /** Writes each node's files and the cluster file. The same build gives the same files. */
  void prepare() throws IOException, InterruptedException {
    Documents.write(folder.resolve("machines.json"), choice);
    String secret = Secret.in(folder.resolve("secret"));
    Path copies = folder.resolve("jars");
    Folders.delete(copies);
    Files.createDirectories(copies);
    for (Node node : layout.nodes()) {
      // A running node has this folder mounted, so only its content is replaced.
      Path share = Files.createDirectories(folder.resolve("nodes/" + node.name()));
      for (Path old : Folders.list(share)) {
        Folders.delete(old);
      }
      NodeFiles files =
          new NodeFiles(installation, new HadoopSites(layout, choice.network(), node));
      files.writeSettings(share, secret);
      for (Map.Entry<String, List<Path>> library : files.jars().entrySet()) {
        for (Path jar : library.getValue()) {
          Path copy = copies.resolve(jar.getFileName());
          Files.createLink(
              Files.createDirectories(share.resolve(library.getKey())).resolve(jar.getFileName()),
              Files.exists(copy) ? copy : Files.copy(jar, copy));
        }
      }
    }

    Files.writeString(clusterFile(), Documents.yaml(describe()));
  }

  /** Whether each node answers, and has reached the masters of its services. */
  public List<Health.State> states(Health health) {
    return layout.nodes().parallelStream()
        .map(
            node ->
                health.machine(
                    node.name(),
                    choice.network() + "." + node.host(),
                    ClusterFile.servicesOf(node)))
        .toList();
  }

  /** A Vagrant command on these machines. */
  public ProcessBuilder vagrant(List<String> arguments) {
    Path vagrant = installation.root().resolve("vagrant");
    List<String> command = new ArrayList<>();
    if (choice.provider() == Provider.LXC) {
      command.addAll(
          List.of(
              vagrant.resolve("lxc/enter").toString(),
              uniqueName(),
              choice.network(),
              folder.toString()));
    }
    command.add("vagrant");
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .putAll(
            Map.of(
                "VAGRANT_CWD",
                vagrant.toString(),
                "VAGRANT_DOTFILE_PATH",
                folder.resolve("vagrant").toString(),
                "VAGRANT_DEFAULT_PROVIDER",
                choice.provider().label(),
                "VAGRANT_CHECKPOINT_DISABLE",
                "1",
                "TRIPTYCH_CLUSTER",
                name,
                "TRIPTYCH_CLUSTER_FOLDER",
                folder.toString(),
                "TRIPTYCH_NETWORK",
                choice.network(),
                "TRIPTYCH_UNIQUE_NAME",
                uniqueName(),
                "TRIPTYCH_BOX",
                Provider.box()));
    return builder;
  }

  /** A command that must reach the nodes, which under LXC only their namespace can. */
  ProcessBuilder nearNodes(List<String> command) {
    return new ProcessBuilder(
        Stream.concat(
                choice.provider() == Provider.LXC
                    ? Stream.of("nsenter", "--net=/run/netns/" + uniqueName())
                    : Stream.empty(),
                command.stream())
            .toList());
  }
}
