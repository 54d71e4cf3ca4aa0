package org.triptych.runner.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.output.WriterOutputStream;
import org.dflib.jjava.jupyter.channels.ReplyEnvironment;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishStream;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;

/**
 * What a cell has printed and shown, until the kernel's thread sends it. The cell's own thread may
 * be ended at any point, and would leave half a message on the socket.
 */
final class CellOutput {
  /** A browser hangs on much more. */
  static final int MOST_CHARACTERS = 500_000;

  private final List<Consumer<ReplyEnvironment>> waiting = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private StreamType stream = StreamType.OUT;
  private long printed;

  PrintStream printer(StreamType type) throws IOException {
    Writer writer =
        new Writer() {
          @Override
          public void write(char[] characters, int from, int length) {
            print(type, new String(characters, from, length));
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    return new PrintStream(
        WriterOutputStream.builder()
            .setWriter(writer)
            .setCharset(UTF_8)
            .setWriteImmediately(true)
            .get(),
        true,
        UTF_8);
  }

  private synchronized void print(StreamType type, String more) {
    if (printed > MOST_CHARACTERS) {
      return;
    }
    if (type != stream) {
      endText();
      stream = type;
    }
    printed += more.length();
    text.append(more)
        .append(
            printed > MOST_CHARACTERS
                ? "\n[The rest of what this cell prints is left out.]\n"
                : "");
  }

  private void endText() {
    if (!text.isEmpty()) {
      PublishStream message = new PublishStream(stream, text.toString());
      waiting.add(client -> client.publish(message));
      text.setLength(0);
    }
  }

  synchronized void display(DisplayData view) {
    endText();
    waiting.add(client -> client.publish(new PublishDisplayData(view)));
  }

  synchronized void beginCell() {
    printed = 0;
  }

  synchronized void sendTo(ReplyEnvironment client) {
    endText();
    waiting.forEach(message -> message.accept(client));
    waiting.clear();
  }
}
