package org.triptych.runner.conda;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** An installed environment. */
public record CondaEnvironment(Path prefix, Lock lock) {
  /** The environment's own programs come first. */
  public String path() {
    return prefix.resolve("bin") + File.pathSeparator + Programs.path();
  }

  /**
   * The variables that activate it. The user's own libraries are hidden, or a colleague would lack
   * what they supplied.
   */
  public Map<String, String> variables() throws IOException, InterruptedException {
    ProcessBuilder bash =
        new ProcessBuilder(
            "bash",
            "-c",
            """
            for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$script" ] || . "$script" >&2; done
            for name in $(compgen -e); do printf '%s=%s\\0' "$name" "${!name}"; done
            """);
    String own = prefix.resolve("lib/R/library").toString();
    Map<String, String> variables =
        new HashMap<>(
            Map.of(
                "PATH",
                path(),
                "CONDA_PREFIX",
                prefix.toString(),
                "PYTHONNOUSERSITE",
                "1",
                "PYTHONPATH",
                "",
                "R_LIBS",
                own,
                "R_LIBS_USER",
                own,
                "R_LIBS_SITE",
                own));
    bash.environment().putAll(variables);
    for (String line :
        Programs.output(bash)
            .orElseThrow(
                () -> new ServiceException("the environment in " + prefix + " cannot be activated"))
            .split("\0")) {
      String[] parts = line.split("=", 2);
      if (parts.length == 2
          && !parts[1].equals(System.getenv(parts[0]))
          && !parts[0].matches("SHLVL|PWD|OLDPWD|_")) {
        variables.put(parts[0], parts[1]);
      }
    }
    return variables;
  }
}
