package org.triptych.stack.jupyter;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.rapaio.jupyter.kernel.MainApp;
import org.rapaio.jupyter.kernel.channels.AbstractChannel;
import org.rapaio.jupyter.kernel.channels.Channels;
import org.rapaio.jupyter.kernel.channels.MessageHandler;
import org.rapaio.jupyter.kernel.core.ConnectionProperties;
import org.rapaio.jupyter.kernel.core.RapaioKernel;
import org.rapaio.jupyter.kernel.core.Transform;
import org.rapaio.jupyter.kernel.message.Message;
import org.rapaio.jupyter.kernel.message.MessageType;
import org.rapaio.jupyter.kernel.message.messages.ControlInterruptReply;
import org.rapaio.jupyter.kernel.message.messages.ControlShutdownReply;
import org.rapaio.jupyter.kernel.message.messages.ControlShutdownRequest;
import org.rapaio.jupyter.kernel.message.messages.ShellKernelInfoReply;
import org.rapaio.org.zeromq.ZMQ;

/**
 * Runs rapaio's kernel with message loops of our own. Its own start before their flag and handlers
 * are set, so they may end at once. They also share one "current message", so a server that asks on
 * the shell and control channels together, as it does at every start, loses a reply and waits for
 * ever.
 */
public final class KernelMain {
  private static final Duration SUBSCRIBING = Duration.ofMillis(250);

  private final RapaioKernel kernel = MainApp.kernel;
  private final Channels channels;
  private final Map<MessageType<?>, Consumer<Message<?>>> handlers = new HashMap<>();

  private KernelMain(ConnectionProperties ports) throws java.security.GeneralSecurityException {
    channels = new Channels(ports);
    kernel.registerChannels(channels);
    on(MessageType.SHELL_EXECUTE_REQUEST, kernel::handleExecuteRequest);
    on(MessageType.SHELL_INSPECT_REQUEST, kernel::handleInspectRequest);
    on(MessageType.SHELL_COMPLETE_REQUEST, kernel::handleCompleteRequest);
    on(MessageType.SHELL_HISTORY_REQUEST, kernel::handleHistoryRequest);
    on(MessageType.SHELL_IS_COMPLETE_REQUEST, kernel::handleIsCompleteRequest);
    on(MessageType.SHELL_KERNEL_INFO_REQUEST, kernel::handleKernelInfoRequest);
    on(MessageType.SHELL_COMM_INFO_REQUEST, kernel::handleCommInfoRequest);
    on(MessageType.CUSTOM_COMM_OPEN, kernel::handleCommOpenCommand);
    on(MessageType.CUSTOM_COMM_MSG, kernel::handleCommMsgCommand);
    on(MessageType.CUSTOM_COMM_CLOSE, kernel::handleCommCloseCommand);
  }

  @SuppressWarnings("unchecked") // A message's content is of its type's class.
  private <T> void on(MessageType<T> type, MessageHandler<T> handler) {
    handlers.put(type, message -> handler.handle((Message<T>) message));
  }

  /** The argument is Jupyter's connection file. */
  public static void main(String[] args) throws Exception {
    Logger.getLogger("").setLevel(Level.WARNING);
    ConnectionProperties ports =
        Transform.fromJson(Files.readString(Path.of(args[0])), ConnectionProperties.class);
    new KernelMain(ports).listen(ports);
  }

  private void listen(ConnectionProperties ports) throws ReflectiveOperationException {
    Method describe = RapaioKernel.class.getDeclaredMethod("kernelInfo");
    describe.setAccessible(true);
    ShellKernelInfoReply info = (ShellKernelInfoReply) describe.invoke(kernel);
    bound("iopub", ports.formatAddress(ports.iopubPort()));
    bound("stdin", ports.formatAddress(ports.stdinPort()));
    ZMQ.Socket heartbeat = socket(bound("heartbeat", ports.formatAddress(ports.hbPort())));
    AbstractChannel control = bound("control", ports.formatAddress(ports.controlPort()));
    AbstractChannel shell = bound("shell", ports.formatAddress(ports.shellPort()));
    repeat(() -> heartbeat.send(heartbeat.recv()));
    repeat(() -> answerControl(control, control.readMessage(), info));
    repeat(() -> answerShell(shell.readMessage()));
  }

  /** Only this thread ever sets the current message. */
  private void answerShell(Message<?> message) {
    if (message.header().type().equals(MessageType.SHELL_KERNEL_INFO_REQUEST)) {
      // A client asks this first, and may not have subscribed yet to the status that it awaits.
      LockSupport.parkNanos(SUBSCRIBING.toNanos());
    }
    channels.setMsgId(message.getId());
    try {
      handlers
          .getOrDefault(message.header().type(), unknown -> channels.busyThenIdle())
          .accept(message);
    } finally {
      channels.runAfterActions();
    }
  }

  private void answerControl(
      AbstractChannel control, Message<?> message, ShellKernelInfoReply info) {
    if (message.content() instanceof ControlShutdownRequest request) {
      control.sendMessage(
          new Message<>(
              message.getId(),
              MessageType.CONTROL_SHUTDOWN_REPLY,
              new ControlShutdownReply(request.restart())));
      kernel.onShutdown();
      System.exit(0);
    } else if (message.header().type().equals(MessageType.CONTROL_INTERRUPT_REQUEST)) {
      kernel.interrupt();
      control.sendMessage(
          new Message<>(
              message.getId(), MessageType.CONTROL_INTERRUPT_REPLY, new ControlInterruptReply()));
    } else if (message.header().type().equals(MessageType.SHELL_KERNEL_INFO_REQUEST)) {
      control.sendMessage(new Message<>(message.getId(), info.type(), info));
    }
  }

  private static void repeat(Runnable answer) {
    new Thread(
            () -> {
              while (true) {
                try {
                  answer.run();
                } catch (RuntimeException e) {
                  Logger.getGlobal().warning("a message was not answered: " + e);
                }
              }
            })
        .start();
  }

  private AbstractChannel bound(String name, String address) throws ReflectiveOperationException {
    AbstractChannel channel = (AbstractChannel) field(Channels.class, name, channels);
    socket(channel).bind(address);
    return channel;
  }

  private static ZMQ.Socket socket(AbstractChannel channel) throws ReflectiveOperationException {
    return (ZMQ.Socket) field(AbstractChannel.class, "socket", channel);
  }

  private static Object field(Class<?> type, String name, Object owner)
      throws ReflectiveOperationException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
