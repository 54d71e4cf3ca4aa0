package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.cluster.Docker;
import org.triptych.runner.results.Hardware;
import org.triptych.system.Installation;
import org.triptych.system.Programs;

/** What Vagrant makes the machines with, and what each needs of this one. */
public enum Provider {
  DOCKER("docker", "run 'sudo apt install docker.io'"),
  VIRTUALBOX("VBoxManage", "install VirtualBox"),
  LIBVIRT(
      "virsh",
      "install libvirt and its plugin, as with 'sudo apt install vagrant-libvirt"
          + " libvirt-daemon-system'"),
  LXC("lxc-start", "run 'sudo apt install vagrant-lxc lxc debootstrap'");

  private static final long DISK_MB_A_NODE = 2048;

  private final String program;
  private final String remedy;

  Provider(String program, String remedy) {
    this.program = program;
    this.remedy = remedy;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The one that Vagrant's own variable names, else Docker if it answers, else the first other that
   * is installed.
   */
  static Provider usual() throws IOException, InterruptedException {
    Optional<Provider> named =
        Installation.variable("VAGRANT_DEFAULT_PROVIDER").map(Provider::named);
    if (named.isPresent() || Docker.obstacle().isEmpty()) {
      return named.orElse(DOCKER);
    }
    return Stream.of(VIRTUALBOX, LIBVIRT, LXC)
        .filter(provider -> Programs.find(provider.program).isPresent())
        .findFirst()
        .orElse(DOCKER);
  }

  private boolean isVirtualMachine() {
    return this == VIRTUALBOX || this == LIBVIRT;
  }

  /**
   * What to do if Vagrant cannot get this provider's box; nothing where it needs none from outside.
   */
  public String boxAdvice() {
    return !isVirtualMachine() || Installation.variable("TRIPTYCH_BOX").isPresent()
        ? ""
        : "\n"
            + "If it could not download the box: HCP Vagrant, which hosts it, closes on"
            + " 2026-12-31. Use --provider docker, which needs no box. Or add any Debian 12 box"
            + " with 'vagrant box add --name NAME FILE', and set TRIPTYCH_BOX=NAME.";
  }

  public static Provider named(String name) {
    return Stream.of(values())
        .filter(provider -> provider.label().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "the providers are docker, virtualbox, libvirt and lxc, not " + name));
  }

  /** A virtual machine has a copy of its files, which Vagrant renews only when it boots. */
  public List<List<String>> commandsFor(List<String> command) {
    return isVirtualMachine() && command.get(0).equals("provision")
        ? List.of(List.of("rsync"), command)
        : List.of(command);
  }

  static Path lxcKey(Installation installation) {
    return installation.home().resolve("lxc-box/key");
  }

  /** What stands in the way of making these machines here. */
  public List<String> obstacles(Machines machines) throws IOException, InterruptedException {
    List<String> obstacles = new ArrayList<>();
    BiConsumer<Boolean, String> need =
        (met, otherwise) -> obstacles.addAll(met ? List.of() : List.of(otherwise));
    need.accept(Programs.find("vagrant").isPresent(), "Vagrant is not installed");
    if (this == DOCKER) {
      Docker.obstacle()
          .ifPresent(obstacle -> obstacles.add(obstacle + ", or choose another --provider"));
      need.accept(
          Programs.find("ssh-keygen").isPresent(),
          "ssh is not installed; run 'sudo apt install openssh-client'");
    } else {
      need.accept(
          Programs.find(program).isPresent(),
          program + " is not installed; " + remedy + ", or choose another --provider");
    }
    need.accept(
        Programs.find("rsync").isPresent() || !isVirtualMachine(), "rsync is not installed");
    if (this == LXC) {
      need.accept(System.getProperty("user.name").equals("root"), "LXC needs root");
      need.accept(
          Files.exists(lxcKey(machines.installation())),
          "the LXC box is not built; run "
              + machines.installation().root().resolve("vagrant/lxc/build-box"));
    }
    long memory = machines.layout().nodes().stream().mapToLong(Topologies.Node::memoryMb).sum();
    need.accept(
        Hardware.current().memoryMb() >= memory + 1024,
        "the nodes need "
            + memory
            + " MB of memory and the host 1024, and it has "
            + Hardware.current().memoryMb()
            + " MB");
    long disk =
        Files.getFileStore(Files.createDirectories(machines.installation().home())).getUsableSpace()
            >> 20;
    need.accept(
        machines.exist() || disk >= DISK_MB_A_NODE * machines.layout().nodes().size(),
        "each node needs " + DISK_MB_A_NODE + " MB of disk, and " + disk + " MB are free");
    return obstacles;
  }
}
