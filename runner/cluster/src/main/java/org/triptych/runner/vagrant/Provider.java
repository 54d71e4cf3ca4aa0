package org.triptych.runner.vagrant;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.cluster.Docker;
import org.triptych.system.Installation;
import org.triptych.system.Programs;

/** What Vagrant makes the machines with. */
public enum Provider {
  DOCKER("docker"),
  VIRTUALBOX("VBoxManage"),
  LIBVIRT("virsh"),
  LXC("lxc-start");

  private final String program;

  Provider(String program) {
    this.program = program;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The one that Vagrant's own variable names, else Docker if it answers, else the first other that
   * is installed.
   */
  public static Provider usual() throws IOException, InterruptedException {
    Optional<Provider> named =
        Installation.variable("VAGRANT_DEFAULT_PROVIDER").map(Provider::named);
    if (named.isPresent() || Docker.engine().isPresent()) {
      return named.orElse(DOCKER);
    }
    return Stream.of(VIRTUALBOX, LIBVIRT, LXC)
        .filter(provider -> Programs.find(provider.program).isPresent())
        .findFirst()
        .orElse(DOCKER);
  }

  boolean isVirtualMachine() {
    return this == VIRTUALBOX || this == LIBVIRT;
  }

  /**
   * The box of every provider but Docker: the user's own, or the one that {@code vagrant/build-box}
   * makes.
   */
  static String box() {
    return Installation.variable("TRIPTYCH_BOX").orElse("triptych");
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
}
