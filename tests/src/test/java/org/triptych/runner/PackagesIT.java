package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/** The programs and packages that a step ran with count for reuse, and are recorded. */
class PackagesIT {
  @TempDir Path top;

  private static void installInPython(Path site, String version) throws IOException {
    for (Path old : Folders.list(site)) {
      if (old.getFileName().toString().startsWith("model-")) {
        Folders.delete(old);
      }
    }
    Files.writeString(
        Files.createDirectories(site.resolve("model-" + version + ".dist-info"))
            .resolve("METADATA"),
        "Metadata-Version: 2.1\nName: model\nVersion: " + version + "\n");
    Files.writeString(site.resolve("model.py"), "Y = " + version + "\n");
  }

  private Path virtualEnvironment(String name, String version) throws Exception {
    Tools.run(top, "python3", "-m", "venv", "--without-pip", name);
    Path site = Folders.list(top.resolve(name + "/lib")).get(0).resolve("site-packages");
    installInPython(site, version);
    return site;
  }

  private Map<String, String> finding(String folder) {
    return Map.of("PATH", top.resolve(folder) + ":" + System.getenv("PATH"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "awk \"BEGIN { exit system(\\\"pyth\\\" \\\"on3 fit.py\\\") }\"",
        "python3 -I fit.py"
      })
  void anUpgradedPythonPackageRunsTheStepAgainAndIsNamed(String command) throws Exception {
    Tools.require("python3");
    Path site = virtualEnvironment("env", "2.5");
    Study study = Study.in(top, "steps: [{name: last, run: '" + command + " > \"$OUT/t.csv\"'}]");
    study.write("fit.py", "import model\nprint('y')\nprint(model.Y)\n");
    assertThat(study.reproduce(finding("env/bin")).column("measured")).containsExactly("2.5");
    assertThat(study.planned(finding("env/bin"))).containsExactly("reuse");
    virtualEnvironment("other", "2.5");
    assertThat(study.planned(finding("other/bin"))).containsExactly("run");

    installInPython(site, "13.5");
    assertThat(study.reproduce(finding("env/bin"), "--dry-run").column("why"))
        .containsExactly("the packages in " + site + " changed");
    Ran repeat =
        Cli.spawn(
            study.home(),
            finding("env/bin"),
            "reproduce",
            "--from",
            study.run(),
            "--out",
            top.resolve("again"));
    assertThat(repeat.err()).contains("package Python model was 2.5, and is now 13.5");
    assertThat(repeat.status()).isEqualTo(3);
  }

  @Test
  void anEditedModuleCountsAndTheUsersOwnStartUpStillRuns() throws Exception {
    Tools.require("python3");
    Study study =
        Study.in(
            top,
            "steps: [{name: last, run: 'python3 -c \"import model, os; print(os.y);"
                + " print(model.Y)\" > \"$OUT/t.csv\"'}]");
    study.write("../lib/sitecustomize.py", "import os\nos.y = 'y'\n");
    Path module = study.write("../lib/model/__init__.py", "Y = 2\n");
    Map<String, String> path = Map.of("PYTHONPATH", top.resolve("lib").toString());
    assertThat(study.reproduce(path).column("measured")).containsExactly("2");
    Files.writeString(module, "Y = 30\n");
    assertThat(study.reproduce(path).column("measured")).containsExactly("30");
  }

  private void installInR(String version) throws Exception {
    Path source = Files.createDirectories(top.resolve("model/R")).getParent();
    Files.writeString(
        source.resolve("DESCRIPTION"),
        "Package: model\nVersion: " + version + "\nTitle: T\nDescription: D.\nLicense: CC0\n");
    Files.writeString(source.resolve("NAMESPACE"), "export(y)\n");
    Files.writeString(source.resolve("R/y.R"), "y <- " + version + "\n");
    Tools.run(
        top,
        "R",
        "CMD",
        "INSTALL",
        "--no-test-load",
        "-l",
        Files.createDirectories(top.resolve("library")),
        source);
  }

  @Test
  void anUpgradedOrMissingRPackageIsNamed() throws Exception {
    Tools.require("Rscript");
    installInR("2.5");
    Study study =
        Study.in(top, "steps: [{name: last, run: 'Rscript --vanilla fit.R > \"$OUT/t.csv\"'}]");
    study.write("fit.R", "cat('y', model::y, '', sep = '\\n')\n");
    Map<String, String> library = Map.of("R_LIBS", top.resolve("library").toString());
    assertThat(study.reproduce(library).column("measured")).containsExactly("2.5");
    assertThat(study.planned(library)).containsExactly("reuse");
    installInR("3.5");
    assertThat(study.reproduce(library).column("measured")).containsExactly("3.5");

    Ran repeat =
        Cli.spawn(study.home(), "reproduce", "--from", study.run(), "--out", top.resolve("again"));
    assertThat(repeat.err()).contains("package R model was 3.5, and is now gone");
    assertThat(repeat.status()).isEqualTo(1);
  }

  @Test
  void onlyARealRunStartsAProgramAndARepeatAlwaysDoes() throws Exception {
    Study study =
        Study.in(
            top,
            "steps: [{name: last, run: 'if false; then tidy; fi; timeout 9 sim >"
                + " \"$OUT/t.csv\"'}]");
    Path calls = top.resolve("calls");
    for (String name : List.of("tidy", "sim")) {
      study
          .write(
              "../bin/" + name, "#!/bin/sh\necho " + name + " >> " + calls + "; echo y; echo 2\n")
          .toFile()
          .setExecutable(true);
    }
    study.reproduce(finding("bin"));
    Path crate = top.resolve("crate.zip");
    Cli.run("runs", "export", study.run(), "--out", crate);
    assertThat(
            Cli.spawn(
                    study.home(),
                    finding("bin"),
                    "reproduce",
                    "--from",
                    crate,
                    "--dry-run",
                    "--format=csv")
                .column("action"))
        .containsExactly("run");
    assertThat(calls).hasContent("sim");
    assertThat(
            Cli.spawn(
                    study.home(),
                    finding("bin"),
                    "reproduce",
                    "--from",
                    crate,
                    "--out",
                    top.resolve("again"))
                .err())
        .contains("No drift");
    assertThat(calls).hasContent("sim\nsim");

    study.write("../bin/sim", "#!/bin/sh\necho y; echo 3\n");
    assertThat(study.reproduce(finding("bin")).column("measured")).containsExactly("3");
  }
}
