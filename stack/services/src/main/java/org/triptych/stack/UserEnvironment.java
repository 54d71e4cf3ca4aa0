package org.triptych.stack;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Properties;
import java.util.Set;
import org.triptych.system.ServiceException;

/**
 * The user's environment variables. Oozie prints an action's whole environment into its log, so
 * actions start with almost none. A schedule's slot gets the rest on its input, so they are never
 * in a file.
 */
public final class UserEnvironment {
  /** Set where the variables follow on the input. */
  private static final String SENT = "TRIPTYCH_ENVIRONMENT_ON_INPUT";

  private static final Set<String> HARMLESS =
      Set.of(
          "CLASSPATH",
          "PATH",
          "HOME",
          "USER",
          "LOGNAME",
          "JAVA_HOME",
          "LANG",
          "LC_ALL",
          "LC_CTYPE",
          "TZ");

  private UserEnvironment() {}

  /** Leaves a process of ours only what it needs. */
  public static void withhold(ProcessBuilder process) {
    process.environment().keySet().retainAll(HARMLESS);
  }

  /** Starts a process that calls {@link #restore}, and sends it this one's variables. */
  public static Process startAndSend(ProcessBuilder builder) throws IOException {
    builder.environment().put(SENT, "yes");
    Process process = builder.start();
    // More than a pipe holds would make the writer wait for the reader.
    Thread sender = new Thread(() -> send(process), "environment");
    sender.setDaemon(true);
    sender.start();
    return process;
  }

  private static void send(Process process) {
    Properties variables = new Properties();
    variables.putAll(System.getenv());
    try (OutputStream out = process.getOutputStream()) {
      variables.store(out, null);
    } catch (IOException endedFirst) {
      // Its own failure is reported.
    }
  }

  /** Gives a process what was withheld from this one, except the variables that place Triptych. */
  static void restore(ProcessBuilder process) throws IOException {
    if (System.getenv(SENT) == null) {
      throw new ServiceException(
          "these services are of an earlier release; run 'triptych services stop' and 'triptych"
              + " services start'");
    }
    Properties variables = new Properties();
    variables.load(System.in);
    variables.keySet().removeAll(Set.of("CLASSPATH", "TRIPTYCH_HOME", "TRIPTYCH_DATA"));
    variables
        .stringPropertyNames()
        .forEach(name -> process.environment().put(name, variables.getProperty(name)));
    process.environment().remove(SENT);
  }
}
