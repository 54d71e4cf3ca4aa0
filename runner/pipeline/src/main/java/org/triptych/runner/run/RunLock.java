package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.triptych.system.Installation;

/** The right to run steps or change stored ones. Runs take turns, so timed steps are alone. */
public record RunLock(FileChannel lock) implements Closeable {
  /** Waits for it. The system releases it when its holder dies. */
  public static RunLock take(Installation installation, Consumer<String> say) throws IOException {
    FileChannel lock =
        FileChannel.open(
            installation.engineFolder("work").resolve("lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      say.accept("waiting for another run to end, so that timed steps run alone");
      lock.lock();
    }
    return new RunLock(lock);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
