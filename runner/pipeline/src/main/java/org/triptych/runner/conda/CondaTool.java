package org.triptych.runner.conda;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.system.Programs;

/** micromamba, mamba or conda. */
public record CondaTool(Path program) {
  public static final String ABSENT =
      "none of micromamba, mamba and conda is on PATH; install one, of which micromamba is the"
          + " smallest";

  /** In many shells they are functions, and only a variable names the program. */
  public static Optional<CondaTool> find() {
    return Stream.concat(
            Stream.of("micromamba", "mamba", "conda").flatMap(name -> Programs.find(name).stream()),
            Stream.of("MAMBA_EXE", "CONDA_EXE")
                .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                .map(Path::of)
                .filter(Files::isExecutable))
        .findFirst()
        .map(CondaTool::new);
  }

  /** The line that makes an environment from a list of packages, or from a lock. */
  String create(Path prefix, Path file, boolean offline) {
    boolean yaml = file.toString().matches("(?is).*\\.ya?ml");
    // All three take these as variables, where their options differ.
    return "CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "
        + (offline ? "CONDA_OFFLINE=true MAMBA_OFFLINE=true PIP_NO_INDEX=1 " : "")
        + Programs.quoted(program.toString())
        + (yaml ? " env create" : " create")
        + " --prefix "
        + Programs.quoted(prefix.toString())
        + " --file "
        + Programs.quoted(file.toString());
  }
}
