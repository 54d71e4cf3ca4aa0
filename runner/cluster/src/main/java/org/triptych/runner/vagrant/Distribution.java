package org.triptych.runner.vagrant;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The operating system of this machine, and how a program is installed on it. */
public record Distribution(String id, String version) {
  static final String FROM_HASHICORP =
      "install it from https://developer.hashicorp.com/vagrant/install";

  /** What a cluster may need of the host, with its packages for apt and for dnf. */
  enum Software {
    VAGRANT("vagrant", "vagrant"),
    DOCKER("docker.io", "moby-engine"),
    SSH("openssh-client", "openssh-clients"),
    RSYNC("rsync", "rsync"),
    LIBVIRT("libvirt-daemon-system qemu-system-x86 qemu-utils dnsmasq-base", "@virtualization"),
    LIBVIRT_PLUGIN("vagrant-libvirt", "vagrant-libvirt"),
    LXC("lxc", "lxc"),
    LXC_PLUGIN("vagrant-lxc", ""),
    DEBOOTSTRAP("debootstrap debian-archive-keyring", "debootstrap debian-keyring");

    private final String apt;
    private final String dnf;

    Software(String apt, String dnf) {
      this.apt = apt;
      this.dnf = dnf;
    }
  }

  public static Distribution current() throws IOException {
    Path file = Path.of("/etc/os-release");
    return of(Files.exists(file) ? Files.readString(file) : "");
  }

  static Distribution of(String osRelease) throws IOException {
    Properties facts = new Properties();
    facts.load(new StringReader(osRelease.replace("\"", "")));
    return new Distribution(facts.getProperty("ID", ""), facts.getProperty("VERSION_ID", ""));
  }

  /** Ubuntu dropped Vagrant and its plugins in 24.04. */
  private boolean packagesVagrant() {
    return id.equals("debian")
        || id.equals("fedora")
        || (id.equals("ubuntu") && version.startsWith("22."));
  }

  String advice(Software software) {
    if (software == Software.VAGRANT && !packagesVagrant()) {
      return FROM_HASHICORP;
    }
    if (software == Software.LXC_PLUGIN
        && (!packagesVagrant() || id.equals("fedora") || isDebian13())) {
      return "run 'vagrant plugin install vagrant-lxc'";
    }
    if (software == Software.LIBVIRT_PLUGIN && !packagesVagrant()) {
      return "install a C compiler and libvirt's headers (on Ubuntu, build-essential and"
          + " libvirt-dev), and run 'vagrant plugin install vagrant-libvirt'";
    }
    return switch (id) {
      // From 13 on, Debian has the client in a package of its own.
      case "debian", "ubuntu" ->
          "run 'sudo apt install "
              + software.apt
              + (software == Software.DOCKER && isDebian13() ? " docker-cli" : "")
              + "'";
      case "fedora" -> "run 'sudo dnf install " + software.dnf + "'";
      default -> "install what Debian calls " + software.apt;
    };
  }

  /** Or later: the testing release has no number. */
  private boolean isDebian13() {
    return id.equals("debian") && !version.matches("1[012]");
  }
}
