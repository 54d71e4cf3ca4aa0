package org.triptych.runner.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dflib.jjava.jupyter.channels.JupyterConnection;
import org.dflib.jjava.jupyter.channels.ShellChannel;
import org.dflib.jjava.jupyter.channels.ShellReplyEnvironment;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.dflib.jjava.jupyter.kernel.JupyterIO;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.kernel.LanguageInfo;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;
import org.dflib.jjava.jupyter.kernel.comm.CommManager;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.dflib.jjava.jupyter.kernel.util.StringStyler;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.MessageType;
import org.dflib.jjava.jupyter.messages.publish.PublishError;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteInput;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteResult;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
import org.dflib.jjava.jupyter.messages.reply.ErrorReply;
import org.dflib.jjava.jupyter.messages.reply.ExecuteReply;
import org.dflib.jjava.jupyter.messages.request.ExecuteRequest;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.notebook.Views;
import org.zeromq.ZMQ;

/** Answers Jupyter's requests. */
public final class JavaKernel extends BaseKernel {
  /** So that a notebook of the user's own needs no import. */
  private static final String IMPORTS =
      """
      import org.triptych.runner.results.*;
      import static org.triptych.runner.notebook.Notebook.*;
      import static org.triptych.runner.notebook.Frames.*;
      """;

  private final JupyterConnection connection;
  private final CellOutput output = new CellOutput();
  private final Cells cells = new Cells(this::send);
  private Optional<ShellReplyEnvironment> client = Optional.empty();

  private JavaKernel(JupyterConnection connection) {
    super(
        "triptych",
        "1",
        new LanguageInfo.Builder("java")
            .version(String.valueOf(Runtime.version().feature()))
            .mimetype("text/x-java-source")
            .fileExtension(".jshell")
            .pygments("java")
            .codemirror("java")
            .build(),
        List.of(),
        null,
        new JupyterIO(UTF_8),
        new CommManager(),
        new Renderer(),
        null,
        null,
        false,
        new StringStyler.Builder().build());
    this.connection = connection;
  }

  /** The argument is Jupyter's connection file. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the exit.
  public static void main(String[] args) throws IOException, GeneralSecurityException, CellFailure {
    ProcessHandle.current()
        .parent()
        .ifPresent(jupyter -> jupyter.onExit().thenRun(() -> System.exit(0)));
    JupyterConnection connection =
        new JupyterConnection(KernelConnectionProperties.parse(Files.readString(Path.of(args[0]))));
    JavaKernel kernel = new JavaKernel(connection);
    kernel.cells.run(IMPORTS);
    System.setOut(kernel.output.printer(StreamType.OUT));
    System.setErr(kernel.output.printer(StreamType.ERR));
    System.setIn(InputStream.nullInputStream());
    kernel.onStartup();
    kernel.becomeHandlerForConnection(connection);
    connection.connect();
    connection.waitUntilClose();
    System.exit(0);
  }

  @Override
  public void display(DisplayData view) {
    output.display(view);
  }

  private void send() {
    client.ifPresent(output::sendTo);
  }

  @Override
  protected synchronized void handleExecuteRequest(
      ShellReplyEnvironment asker, Message<ExecuteRequest> request) {
    int count = executionCount.getAndIncrement();
    client = Optional.of(asker);
    asker.setBusyDeferIdle();
    asker.publish(new PublishExecuteInput(request.getContent().getCode(), count));
    output.beginCell();
    try {
      List<DisplayData> views = viewsOf(cells.run(request.getContent().getCode()));
      views.stream().limit(Math.max(0, views.size() - 1)).forEach(output::display);
      send();
      if (!views.isEmpty()) {
        asker.publish(new PublishExecuteResult(count, views.get(views.size() - 1)));
      }
      asker.reply(new ExecuteReply(count, Map.of()));
    } catch (CellFailure failure) {
      send();
      if (request.getContent().shouldStopOnError()) {
        refuseWaitingCells(asker);
      }
      fail(asker, failure, count);
    }
  }

  private List<DisplayData> viewsOf(Optional<Object> value) throws CellFailure {
    try {
      return value.map(thing -> Views.of(thing, renderer)).orElse(List.of());
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      throw CellFailure.of(e);
    }
  }

  /**
   * After Run All, the cells below one that failed would go on with stale variables. They were sent
   * before the failure was known, so they are those that wait now.
   */
  private void refuseWaitingCells(ShellReplyEnvironment asker) {
    while ((asker.getShell().getEvents() & ZMQ.Poller.POLLIN) != 0) {
      Message<?> message = asker.getShell().readMessage();
      ShellReplyEnvironment waiting =
          connection.prepareReplyEnv((ShellChannel) asker.getShell(), message);
      if (message.getHeader().getType().equals(MessageType.EXECUTE_REQUEST)) {
        waiting.setBusyDeferIdle();
        fail(waiting, new CellFailure("Not run", "an earlier cell failed or was stopped."), 0);
      } else {
        answer(waiting, message);
      }
      waiting.resolveDeferrals();
    }
  }

  private <T> void answer(ShellReplyEnvironment asker, Message<T> message) {
    Optional.ofNullable(connection.getHandler(message.getHeader().getType()))
        .ifPresent(handler -> handler.handle(asker, message));
  }

  private static void fail(ShellReplyEnvironment asker, CellFailure failure, int count) {
    String message = String.valueOf(failure.getMessage());
    List<String> lines = (failure.kind + ": " + message).lines().toList();
    ErrorReply reply = new ErrorReply(failure.kind, message, lines);
    if (count > 0) {
      reply.setExecutionCount(count);
    }
    asker.publish(new PublishError(failure.kind, message, lines));
    asker.replyError(ExecuteReply.MESSAGE_TYPE.error(), reply);
  }

  @Override
  public Object evalRaw(String source) {
    throw new UnsupportedOperationException("a cell cannot run another");
  }

  @Override
  public void interrupt() {
    cells.interrupt();
  }

  @Override
  public void onShutdown(boolean restarting) {
    cells.interrupt();
  }

  @Override
  public ReplacementOptions complete(String code, int cursor) {
    return cells.complete(code, cursor);
  }

  @Override
  public @Nullable DisplayData inspect(String code, int cursor, boolean detailed) {
    String signatures = cells.signatures(code, cursor);
    return signatures.isEmpty() ? null : new DisplayData(signatures);
  }

  @Override
  public String isComplete(String code) {
    return IS_COMPLETE_MAYBE;
  }
}
