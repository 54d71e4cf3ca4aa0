package org.triptych.runner.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.triptych.data.Catalogue;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/**
 * Change one thing that a step receives, and its key changes. Change nothing else, and it stays.
 */
class ReuseKeyTest {
  private static final Map<String, String> FILES =
      Map.of(
          "commands/experiment.yaml",
          """
          format: 1
          name: x
          parameters:
            size: {type: integer, value: 1}
            words: {type: text, value: WORDS}
            input: {type: data, value: ../data}
          steps: [{name: a, run: 'sh a.sh LINE; sh "OUTSIDE/tool.sh"'}]
          """,
          "commands/a.sh",
          "script",
          "commands/lib/helper.sh",
          "helper",
          "xml/experiment.yaml",
          "format: 1\n"
              + "name: x\n"
              + "workflow: w\n"
              + "parameters: {size: {type: integer, value: 1}, input: {type: data, value:"
              + " ../data}}",
          "xml/w/workflow.xml",
          """
          <workflow-app xmlns="uri:oozie:workflow:1.0" name="w">
            <parameters><property><name>own</name><value>DEFAULT</value></property></parameters>
            <global><configuration><property><name>GLOBAL</name><value>${step_memory_mb}</value></property></configuration></global>
            <start to="a"/>
            <action name="a">
              <shell><prepare><delete path="${work_dir}/w/a"/></prepare><exec>a.sh</exec><file>a.sh</file>
                <argument>ARGUMENT ${w_size} ${w_input} ${own}</argument><argument>OUTSIDE/tool.sh</argument></shell>
              <ok to="end"/><error to="end"/>
            </action>
            <end name="end"/>
          </workflow-app>
          """,
          "xml/w/a.sh",
          "script",
          "xml/w/lib/own.jar",
          "jar",
          "data/top.txt",
          "top",
          "data/deep/er.txt",
          "deep");

  /** What is changed: a text in a file, or with no file a setting. */
  enum Change {
    SCRIPT("commands", "commands/a.sh", "script"),
    CALLED_SCRIPT("commands", "commands/lib/helper.sh", "helper"),
    LINE("commands", "commands/experiment.yaml", "LINE"),
    TEXT("commands", "commands/experiment.yaml", "WORDS"),
    NUMBER("commands", "", "size"),
    DATA("commands", "data/top.txt", "top"),
    SUBFOLDER("commands", "data/deep/er.txt", "deep"),
    FILE_ELSEWHERE("commands", "../outside/tool.sh", "tool"),
    XML_SCRIPT("xml", "xml/w/a.sh", "script"),
    XML_JAR("xml", "xml/w/lib/own.jar", "jar"),
    XML_GLOBAL("xml", "xml/w/workflow.xml", "GLOBAL"),
    XML_DEFAULT("xml", "xml/w/workflow.xml", "DEFAULT"),
    XML_ARGUMENT("xml", "xml/w/workflow.xml", "ARGUMENT"),
    XML_NUMBER("xml", "", "size"),
    XML_MEMORY("xml", "", "step_memory_mb"),
    XML_SUBFOLDER("xml", "data/deep/er.txt", "deep"),
    XML_FILE_ELSEWHERE("xml", "../outside/tool.sh", "tool");

    private final String experiment;
    private final String file;
    private final String text;

    Change(String experiment, String file, String text) {
      this.experiment = experiment;
      this.file = file;
      this.text = text;
    }
  }

  /** Writes the files in a random order, with random dates. */
  private static Path write(Path folder, Random random) throws IOException {
    List<String> names = new ArrayList<>(new TreeSet<>(FILES.keySet()));
    Collections.shuffle(names, random);
    for (String name : names) {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(
          file, FILES.get(name).replace("OUTSIDE", folder.resolveSibling("outside").toString()));
      Files.setLastModifiedTime(file, FileTime.fromMillis(random.nextInt(Integer.MAX_VALUE)));
    }
    return folder;
  }

  /** The ingredients of each step. */
  private static List<Map<String, String>> ingredients(
      Path folder, Change change, Map<String, String> settings) throws Exception {
    Installation installation = new Installation(TestData.root(), folder.resolveSibling("home"));
    Catalogue catalogue = Catalogue.of(installation);
    Experiment experiment =
        ExperimentFile.read(
            installation, folder.resolve(change.experiment).toString(), catalogue.names());
    DataFinder finder =
        new DataFinder(
            catalogue, DataFolders.of(installation, Optional.empty()), Optional.empty(), any -> {});
    ResolvedRun run =
        new RunSettings(List.of(experiment), Profile.QUICK, new Overrides(settings))
            .settle(installation, finder, false, Placement.THIS_MACHINE);
    SweepPoint point = SweepPoint.all(installation, run).get(0);
    StepPlan plan = point.plan(installation, any -> true);
    plan.decide();
    return point.steps().stream().map(plan::ingredients).toList();
  }

  @Property(seed = "1", tries = 3)
  void onlyWhatAStepReceivesCounts(
      @ForAll long seed, @ForAll @AlphaChars @StringLength(min = 1, max = 30) String added)
      throws Exception {
    Random random = new Random(seed);
    for (Change change : Change.values()) {
      Path top = Files.createTempDirectory("reuse");
      try {
        Files.writeString(
            Files.createDirectories(top.resolve("outside")).resolve("tool.sh"), "tool");
        List<Map<String, String>> before =
            ingredients(write(top.resolve("here"), random), change, Map.of());
        Path moved = write(top.resolve("some where " + added), random);
        assertThat(ingredients(moved, change, Map.of()))
            .as("%s, unchanged", change)
            .isEqualTo(before);
        if (!change.file.isEmpty()) {
          Path file = moved.resolve(change.file);
          FileTime date = Files.getLastModifiedTime(file);
          Files.writeString(file, Files.readString(file).replace(change.text, change.text + added));
          Files.setLastModifiedTime(file, date);
        }
        assertThat(
                ingredients(
                        moved,
                        change,
                        change.file.isEmpty()
                            ? Map.of(change.text, Integer.toString(400 + random.nextInt(999)))
                            : Map.of())
                    .get(0))
            .as(change.name())
            .isNotEqualTo(before.get(0));
      } finally {
        Folders.delete(top);
      }
    }
  }
}
