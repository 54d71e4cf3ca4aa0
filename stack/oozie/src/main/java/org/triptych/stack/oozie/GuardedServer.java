package org.triptych.stack.oozie;

import com.google.common.base.Throwables;
import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.oozie.server.EmbeddedOozieServer;
import org.apache.oozie.server.guice.OozieGuiceModule;
import org.apache.oozie.service.ConfigurationService;
import org.eclipse.jetty.server.Server;
import org.triptych.stack.Secret;

/** Oozie's own server, with the check of the secret in front of all its handlers. */
public final class GuardedServer {
  private GuardedServer() {}

  /** Arguments: the file that holds the secret, and the file in which to announce the address. */
  public static void main(String[] args) {
    try {
      serve(Path.of(args[0]), Path.of(args[1]));
    } catch (Exception e) {
      // Its logging may not be set up yet.
      System.err.println("Oozie could not start: " + Throwables.getStackTraceAsString(e));
      // Its service threads would keep a server alive that answers nobody.
      System.exit(1);
    }
  }

  private static void serve(Path secretFile, Path addressFile) throws Exception {
    SecretGate gate = new SecretGate(Secret.read(secretFile));
    Injector injector = Guice.createInjector(new OozieGuiceModule());
    EmbeddedOozieServer oozie = injector.getInstance(EmbeddedOozieServer.class);
    oozie.addShutdownHook();
    oozie.setup();
    Server jetty = injector.getInstance(Server.class);
    gate.setHandler(jetty.getHandler());
    jetty.setHandler(gate);
    oozie.start();
    Path partial =
        Files.writeString(
            Path.of(addressFile + ".partial"), ConfigurationService.get("oozie.base.url"));
    Files.move(partial, addressFile, StandardCopyOption.ATOMIC_MOVE);
    oozie.join();
  }
}
