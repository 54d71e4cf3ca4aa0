package org.triptych.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs a main class for no longer than the process that started it, even one killed outright. */
public final class Tether {
  private static final long CHECK_MILLIS = 250;

  private Tether() {}

  /** Arguments: the owner's process id, the main class, then that class's arguments. */
  public static void main(String[] args) throws ReflectiveOperationException {
    long owner = Long.parseLong(args[0]);
    Thread watcher = new Thread(() -> watch(owner), "tether");
    watcher.setDaemon(true);
    watcher.start();
    Class.forName(args[1])
        .getMethod("main", String[].class)
        .invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
  }

  private static void watch(long owner) {
    // An orphan gets another parent at once, whereas a dead owner's id can linger or be reused.
    while (ProcessHandle.current().parent().filter(parent -> parent.pid() == owner).isPresent()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(CHECK_MILLIS));
    }
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    try {
      Runtime.getRuntime().halt(1);
    } catch (SecurityException trappedByOozie) {
      killFromOutside();
    }
  }

  private static void killFromOutside() {
    try {
      new ProcessBuilder("sh", "-c", "kill -9 $PPID").start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
