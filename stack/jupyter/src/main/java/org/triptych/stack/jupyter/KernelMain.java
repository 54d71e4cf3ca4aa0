package org.triptych.stack.jupyter;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.rapaio.jupyter.kernel.MainApp;
import org.rapaio.jupyter.kernel.channels.Channels;
import org.rapaio.jupyter.kernel.core.ConnectionProperties;
import org.rapaio.jupyter.kernel.core.Transform;

/**
 * Starts rapaio's kernel. Its own main class listens before it has a table of handlers, and a
 * message that comes in between kills its thread. With an empty table that message is only dropped,
 * and Jupyter asks again.
 */
public final class KernelMain {
  private KernelMain() {}

  /** The argument is Jupyter's connection file. */
  public static void main(String[] args) throws Exception {
    Logger.getLogger("").setLevel(Level.WARNING);
    var kernel = MainApp.kernel;
    Channels channels =
        new Channels(
            Transform.fromJson(Files.readString(Path.of(args[0])), ConnectionProperties.class));
    Field handlers = Channels.class.getDeclaredField("handlers");
    handlers.setAccessible(true);
    handlers.set(channels, Map.of());
    channels.connect(kernel);
    channels.joinUntilClose();
  }
}
