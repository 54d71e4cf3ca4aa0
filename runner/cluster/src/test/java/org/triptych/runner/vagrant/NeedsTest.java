package org.triptych.runner.vagrant;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.documents.Documents;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Profile;
import org.triptych.system.Installation;

class NeedsTest {
  @TempDir Path home;

  private Needs needs() throws Exception {
    List<Machines> all = new ArrayList<>();
    for (String name : List.of("wordnet", "sentences")) {
      all.add(
          Machines.of(
              new Installation(TestData.root(), home),
              name,
              new Machines.Wishes(Provider.DOCKER, "10.9.8", null)));
    }
    return new Needs(all);
  }

  @Test
  void everyClusterIsCheckedBeforeTheFirstStarts() throws Exception {
    assertThat(needs().describe(Profile.QUICK))
        .contains(
            "sentences: 5 nodes, 8.5 GB of memory, 10.0 GB of disk, about ",
            "wordnet: 1 node, 5.0 GB");
    assertThat(needs().lacking(new Needs.Room(16_000, 9000, 16_000, 11_000)))
        .as("they take turns")
        .isEmpty();
    assertThat(needs().lacking(new Needs.Room(8000, 8000, 8000, 11_000)))
        .singleElement()
        .asString()
        .contains("sentences needs 8.5 GB of memory", "has 7.8 GB");
    assertThat(needs().lacking(new Needs.Room(16_000, 6000, 16_000, 11_000)))
        .singleElement()
        .asString()
        .contains("5.9 GB are free");
    assertThat(needs().lacking(new Needs.Room(16_000, 16_000, 8000, 11_000)))
        .singleElement()
        .asString()
        .contains("Docker has 7.8 GB");
    assertThat(needs().lacking(new Needs.Room(16_000, 16_000, 16_000, 1000)))
        .hasSize(2)
        .allMatch(line -> line.contains("of disk"));
  }

  @Test
  void onlyMachinesThatNoRunMadeForItselfAreTheUsers() throws Exception {
    Machines machines = needs().clusters().get(0);
    machines.setTemporary(true);
    Documents.write(machines.folder().resolve("machines.json"), machines.choice());
    assertThat(machines.areTheUsers()).isFalse();
    machines.setTemporary(false);
    assertThat(needs().describe(Profile.QUICK)).containsOnlyOnce("it is there already, and stays");
  }
}
