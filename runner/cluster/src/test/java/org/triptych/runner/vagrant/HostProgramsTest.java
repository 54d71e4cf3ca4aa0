package org.triptych.runner.vagrant;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.TestData;
import org.triptych.runner.cluster.Health;
import org.triptych.system.Installation;

class HostProgramsTest {
  private static final Distribution DEBIAN = new Distribution("debian", "12");

  /** By the start of its command, what each installed program prints. */
  private static Map<String, String> faults(
      Provider provider, Distribution system, Map<String, String> printed) throws Exception {
    HostPrograms.Asker asker =
        command ->
            printed.keySet().stream()
                .filter(String.join(" ", command)::startsWith)
                .findFirst()
                .map(printed::get);
    return new HostPrograms(new Installation(TestData.root(), Path.of("unused")), system, asker)
        .check(provider).stream()
            .filter(state -> !state.ok())
            .collect(Collectors.toMap(Health.State::service, Health.State::detail));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          debian|12|sudo apt install vagrant|sudo apt install docker.io'
          debian|13|sudo apt install vagrant|sudo apt install docker.io docker-cli'
          ubuntu|22.04|sudo apt install vagrant|sudo apt install docker.io'
          ubuntu|24.04|developer.hashicorp.com|sudo apt install docker.io'
          fedora|42|sudo dnf install vagrant|sudo dnf install moby-engine
          arch||developer.hashicorp.com|what Debian calls docker.io
          """)
  void theAdviceFitsTheSystem(String id, String version, String vagrant, String docker)
      throws Exception {
    Distribution system =
        Distribution.of(
            "NAME=\"Any Linux\"\nID="
                + id
                + (version == null ? "" : "\nVERSION_ID=\"" + version + "\""));
    Map<String, String> faults = faults(Provider.DOCKER, system, Map.of());
    assertThat(faults.get("vagrant")).contains(vagrant);
    assertThat(faults.get("docker")).contains(docker);
  }

  @ParameterizedTest
  @CsvSource({
    "2.2.19,20.10.24+dfsg1,",
    "2.3.7.dev,26.1.5+dfsg1,",
    "2.4.10,29.0.1,",
    "2.2.6,28.2.2,vagrant",
    "2.3.4,19.03.8,docker",
    "2.3.4,'',docker",
    "'',28.2.2,vagrant"
  })
  void versionsAreComparedByNumber(String vagrant, String docker, String unfit) throws Exception {
    assertThat(
            faults(
                Provider.DOCKER,
                DEBIAN,
                Map.of("vagrant", "Vagrant " + vagrant, "docker", docker, "ssh", "")))
        .containsOnlyKeys(Stream.ofNullable(unfit).toList());
  }

  @Test
  void virtualBoxNeedsAVagrantThatKnowsItAndABoxOfItsOwnKind() throws Exception {
    Map<String, String> faults =
        faults(
            Provider.VIRTUALBOX,
            DEBIAN,
            Map.of(
                "vagrant --version",
                "Vagrant 2.3.4",
                "vagrant box",
                "triptych (libvirt, 0)",
                "VBoxManage",
                "7.1.4r165100",
                "ssh",
                "",
                "rsync",
                ""));
    assertThat(faults).containsOnlyKeys("virtualbox", "box");
    assertThat(faults.get("virtualbox")).contains("needs Vagrant 2.4.2");
    assertThat(faults.get("box")).endsWith("vagrant/build-box virtualbox");
  }
}
