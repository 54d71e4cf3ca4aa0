package org.triptych.stack.jupyter;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.rapaio.jupyter.kernel.MainApp;
import org.rapaio.jupyter.kernel.channels.AbstractChannel;
import org.rapaio.jupyter.kernel.channels.Channels;
import org.rapaio.jupyter.kernel.core.ConnectionProperties;
import org.rapaio.jupyter.kernel.core.Transform;

/**
 * Starts rapaio's kernel so that it always answers. It starts each channel's loop before the loop's
 * flag and the handlers are set, so on few cores a loop often ends at once. Each loop therefore
 * gets a second run, which does nothing after a real shutdown.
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
    channels.connect(kernel);
    for (AbstractChannel channel : fieldsOf(channels, AbstractChannel.class)) {
      fieldsOf(channel, Thread.class).forEach(loop -> new Thread(() -> runAgain(loop)).start());
    }
  }

  private static void runAgain(Thread loop) {
    try {
      loop.join();
      new Thread(loop).start();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static <T> List<T> fieldsOf(Object owner, Class<T> kind) throws IllegalAccessException {
    List<T> values = new ArrayList<>();
    for (Field field : owner.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      if (kind.isInstance(field.get(owner))) {
        values.add(kind.cast(field.get(owner)));
      }
    }
    return values;
  }
}
