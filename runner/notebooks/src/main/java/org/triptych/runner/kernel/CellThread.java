package org.triptych.runner.kernel;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import jdk.jshell.spi.SPIResolutionException;

/** Runs what JShell has compiled in a thread that can be ended, and keeps its value. */
final class CellThread extends DirectExecutionControl implements ExecutionControlProvider {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final Duration TIDYING = Duration.ofSeconds(1);

  volatile boolean interrupted;
  Optional<Object> value = Optional.empty();
  Optional<CellFailure> failure = Optional.empty();

  private final Runnable meanwhile;

  /** {@code meanwhile} is called many times a second while code runs. */
  CellThread(Runnable meanwhile) {
    this.meanwhile = meanwhile;
  }

  @Override
  public String name() {
    return "cell";
  }

  @Override
  public ExecutionControl generate(ExecutionEnv env, Map<String, String> parameters) {
    return this;
  }

  @Override
  protected String invoke(Method code) throws Exception {
    FutureTask<Optional<Object>> task =
        new FutureTask<>(() -> Optional.ofNullable(code.invoke(null)));
    Thread thread = new Thread(task, name());
    thread.start();
    while (thread.isAlive() && !interrupted) {
      thread.join(TICK.toMillis());
      meanwhile.run();
    }
    if (interrupted) {
      failure = Optional.of(CellFailure.interrupted(end(thread)));
      throw new InvocationTargetException(new InterruptedException());
    }
    try {
      value = task.get();
    } catch (ExecutionException e) {
      Throwable cause = requireNonNullElse(requireNonNull(e.getCause()).getCause(), e);
      // JShell itself explains a call of what has not been declared yet.
      if (!(cause instanceof SPIResolutionException)) {
        failure = Optional.of(CellFailure.of(cause));
      }
      throw new InvocationTargetException(cause);
    }
    return "";
  }

  /**
   * A loop that never waits takes no notice of an interrupt, so it is ended by force, which Java 20
   * and later no longer allow.
   */
  @SuppressWarnings({"deprecation", "removal"})
  private static boolean end(Thread thread) throws InterruptedException {
    thread.interrupt();
    thread.join(TIDYING.toMillis());
    if (thread.isAlive() && Runtime.version().feature() < 20) {
      thread.stop();
      thread.join(TIDYING.toMillis());
    }
    return !thread.isAlive();
  }
}
