package org.triptych.runner.vagrant;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.vagrant.Distribution.Software;
import org.triptych.system.Installation;
import org.triptych.system.Programs;

/** Checks the programs that a provider needs on this machine, and their versions. */
public record HostPrograms(Installation installation, Distribution distribution, Asker asker) {
  /** That of Ubuntu 22.04. */
  private static final String OLDEST_VAGRANT = "2.2.19";

  private static final String OLDEST_DOCKER = "20.10";

  /** By release of VirtualBox, the first Vagrant that knows it. */
  private static final Map<String, String> VAGRANT_FOR_VIRTUALBOX =
      Map.of("7.0", "2.3.2", "7.1", "2.4.2", "7.2", "2.4.9");

  /** What a program prints: nothing if it is not installed, and an empty text if it fails. */
  public interface Asker {
    Optional<String> ask(String... command) throws IOException, InterruptedException;
  }

  public static HostPrograms of(Installation installation) throws IOException {
    return new HostPrograms(
        installation,
        Distribution.current(),
        command -> {
          ProcessBuilder program = new ProcessBuilder(command);
          program.environment().put("VAGRANT_CHECKPOINT_DISABLE", "1");
          return Programs.find(command[0]).isEmpty()
              ? Optional.empty()
              : Optional.of(Programs.output(program).orElse(""));
        });
  }

  /** One state for each program, with its version or with what to do. */
  public List<Health.State> check(Provider provider) throws IOException, InterruptedException {
    Optional<String> vagrant = asker.ask("vagrant", "--version").map(HostPrograms::versionIn);
    List<Health.State> states = new ArrayList<>();
    states.add(
        vagrant
            .map(
                version -> atLeast("vagrant", version, OLDEST_VAGRANT, Distribution.FROM_HASHICORP))
            .orElse(absent("vagrant", Software.VAGRANT)));
    states.add(installed("ssh", Software.SSH, "ssh", "-V"));
    states.add(
        switch (provider) {
          case DOCKER -> docker();
          case VIRTUALBOX -> virtualBox(vagrant);
          case LIBVIRT -> libvirt();
          case LXC ->
              System.getProperty("user.name").equals("root")
                  ? installed("lxc", Software.LXC, "lxc-start", "--version")
                  : new Health.State("lxc", false, "it needs root");
        });
    if (provider.isVirtualMachine()) {
      states.add(installed("rsync", Software.RSYNC, "rsync", "--version"));
    }
    if (vagrant.isPresent() && (provider == Provider.LIBVIRT || provider == Provider.LXC)) {
      states.add(plugin(provider));
    }
    if (vagrant.isPresent() && provider != Provider.DOCKER) {
      states.add(box(provider));
    }
    return states;
  }

  private Health.State docker() throws IOException, InterruptedException {
    return asker
        .ask("docker", "version", "--format", "{{.Server.Version}}")
        .map(
            version ->
                version.isEmpty()
                    ? new Health.State(
                        "docker",
                        false,
                        "its daemon does not answer; start it, and join the group docker")
                    : atLeast(
                        "docker",
                        versionIn(version),
                        OLDEST_DOCKER,
                        distribution.advice(Software.DOCKER)))
        .orElse(absent("docker", Software.DOCKER));
  }

  private Health.State libvirt() throws IOException, InterruptedException {
    return asker
        .ask(
            "virsh",
            "--connect",
            Installation.variable("LIBVIRT_DEFAULT_URI").orElse("qemu:///system"),
            "version")
        .map(
            version ->
                new Health.State(
                    "libvirt",
                    !version.isEmpty(),
                    version.isEmpty()
                        ? "its daemon does not answer; start it, and join the group libvirt"
                        : "version " + versionIn(version)))
        .orElse(absent("libvirt", Software.LIBVIRT));
  }

  private Health.State virtualBox(Optional<String> vagrant)
      throws IOException, InterruptedException {
    Optional<String> found = asker.ask("VBoxManage", "--version").map(HostPrograms::versionIn);
    if (found.isEmpty()) {
      return new Health.State(
          "virtualbox", false, "it is not installed; get it from https://www.virtualbox.org");
    }
    String needed =
        VAGRANT_FOR_VIRTUALBOX.getOrDefault(
            found.get().replaceFirst("^(\\d+\\.\\d+).*", "$1"), OLDEST_VAGRANT);
    boolean known = vagrant.map(version -> isAtLeast(version, needed)).orElse(true);
    return new Health.State(
        "virtualbox",
        known,
        "version "
            + found.get()
            + (known
                ? ""
                : " needs Vagrant " + needed + " or later; " + Distribution.FROM_HASHICORP));
  }

  private Health.State plugin(Provider provider) throws IOException, InterruptedException {
    String name = "vagrant-" + provider.label();
    return asker
        .ask("vagrant", "plugin", "list")
        .orElse("")
        .lines()
        .filter(line -> line.startsWith(name + " "))
        .findFirst()
        .map(line -> new Health.State(name, true, "version " + versionIn(line)))
        .orElse(
            absent(name, provider == Provider.LXC ? Software.LXC_PLUGIN : Software.LIBVIRT_PLUGIN));
  }

  private Health.State box(Provider provider) throws IOException, InterruptedException {
    boolean there =
        asker
            .ask("vagrant", "box", "list")
            .orElse("")
            .lines()
            .anyMatch(
                line ->
                    line.matches(
                        Pattern.quote(Provider.box()) + " +\\(" + provider.label() + ",.*"));
    return new Health.State(
        "box",
        there,
        there
            ? Provider.box()
            : "Vagrant has no box "
                + Provider.box()
                + " for "
                + provider.label()
                + "; to build ours, "
                + distribution.advice(Software.DEBOOTSTRAP)
                + ", and then "
                + Programs.quoted(installation.root().resolve("vagrant/build-box").toString())
                + " "
                + provider.label());
  }

  private Health.State installed(String name, Software software, String... question)
      throws IOException, InterruptedException {
    return asker
        .ask(question)
        .map(HostPrograms::versionIn)
        .map(
            version ->
                new Health.State(
                    name, true, version.isEmpty() ? "installed" : "version " + version))
        .orElse(absent(name, software));
  }

  private Health.State absent(String name, Software software) {
    return new Health.State(name, false, "it is not installed; " + distribution.advice(software));
  }

  private static Health.State atLeast(String name, String version, String oldest, String advice) {
    boolean fits = isAtLeast(version, oldest);
    return new Health.State(
        name,
        fits,
        (version.isEmpty() ? "it tells no version" : "version " + version)
            + (fits ? "" : ", and " + oldest + " or later is needed; " + advice));
  }

  private static String versionIn(String printed) {
    return Pattern.compile("\\d{1,9}(\\.\\d{1,9})+")
        .matcher(printed)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("");
  }

  private static boolean isAtLeast(String version, String oldest) {
    return !version.isEmpty() && Arrays.compare(numbers(version), numbers(oldest)) >= 0;
  }

  private static int[] numbers(String version) {
    return Stream.of(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
  }
}
