package org.triptych.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A JDK on this machine. */
public record Jdk(Path home, String version) {
  private static final int OLDEST = 17;

  /** Oozie's launcher needs a security manager. This is the last long-term release that has one. */
  private static final int NEWEST_FOR_ENGINES = 21;

  /** The one that runs this process. */
  public static Jdk current() {
    return new Jdk(Path.of(System.getProperty("java.home")), Runtime.version().toString());
  }

  /** Whether Oozie, Hadoop, Spark and HBase run on this major version. */
  public static boolean runsEngines(int version) {
    return version >= OLDEST && version <= NEWEST_FOR_ENGINES;
  }

  /**
   * This process's if the engines run on it, or else one that the launcher in {@code root} finds.
   */
  public static Jdk forEngines(Path root) throws IOException {
    if (runsEngines(Runtime.version().feature())) {
      return current();
    }
    Process finder =
        new ProcessBuilder(
                root.resolve("launcher/find-jdk").toString(),
                Integer.toString(OLDEST),
                Integer.toString(NEWEST_FOR_ENGINES))
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String home = new String(finder.getInputStream().readAllBytes(), UTF_8).strip();
    if (home.isEmpty()) {
      throw new ServiceException(
          "Oozie, Hadoop, Spark and HBase do not run on Java "
              + Runtime.version().feature()
              + "; install JDK 21 or 17 beside it, as with 'sudo apt install"
              + " openjdk-21-jdk-headless' or 'sdk install java 21-tem'");
    }
    Properties release = new Properties();
    release.load(new StringReader(Files.readString(Path.of(home, "release"))));
    return new Jdk(
        Path.of(home),
        release
            .getProperty("JAVA_RUNTIME_VERSION", release.getProperty("JAVA_VERSION"))
            .replace("\"", ""));
  }

  Path java() {
    return home.resolve("bin/java");
  }
}
