package org.triptych.runner.server;

import com.google.common.base.Throwables;
import io.javalin.Javalin;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Server;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;

/** Loads the tools, listens, and keeps an eye on their files. */
public final class JavalinServer implements Server {
  private static final long LOOK_MILLIS = 200;
  private static final long FINISH_MILLIS = 40_000;
  private static final long IDLE_MILLIS = 15_000;

  /** Room for a question of Chinese text, which takes nine bytes a character. */
  private static final int HEADER_BYTES = 48 << 10;

  @Override
  public void serve(Settings settings, List<Tool<?>> tools, CommonOptions common, TextFiles files)
      throws IOException, InterruptedException {
    List<Served<?>> served = new ArrayList<>();
    for (Tool<?> tool : tools) {
      if (tool.source().isPresent()) {
        Served<?> loaded = new Served<>(tool, tool.source().get(), common, files);
        common.say("Loaded " + tool.source().get() + ": " + loaded.description());
        served.add(loaded);
      }
    }
    Javalin app = create(settings, new Routes(tools, served, settings, common::warn));
    String host = com.google.common.net.InetAddresses.toUriString(settings.address());
    try {
      app.start();
    } catch (io.javalin.util.JavalinException e) {
      throw new IOException(
          "cannot listen on "
              + host
              + ":"
              + settings.port()
              + " ("
              + Throwables.getRootCause(e).getMessage()
              + "); choose another --port or --host");
    }
    app.jettyServer().server().setStopTimeout(FINISH_MILLIS);
    Runtime.getRuntime().addShutdownHook(new Thread(app::stop));
    common.out().println("Serving on http://" + host + ":" + app.port() + "/");
    common.out().flush();
    while (true) {
      Thread.sleep(LOOK_MILLIS);
      try {
        served.forEach(Served::look);
      } catch (OutOfMemoryError e) {
        common.warn("memory is short; allow more with TRIPTYCH_JAVA_OPTS=-Xmx");
      }
    }
  }

  private static Javalin create(Settings settings, Routes routes) {
    int lanes = routes.served().stream().mapToInt(each -> each.tool().routes().size()).sum();
    return Javalin.create(
        config -> {
          routes.addTo(config.routes);
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.startup.startupWatcherEnabled = false;
          config.http.prefer405over404 = true;
          config.http.compressionStrategy = io.javalin.compression.CompressionStrategy.NONE;
          // Threads are left over to say that the server is busy.
          config.jetty.threadPool =
              new QueuedThreadPool(lanes * Lane.capacity(settings.queue()) + 64);
          config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(HEADER_BYTES));
          config.jetty.modifyServer(server -> server.setErrorHandler(new JsonErrors()));
          config.jetty.addConnector(
              (server, http) -> {
                ServerConnector connector =
                    new ServerConnector(server, new HttpConnectionFactory(http));
                connector.setHost(settings.address().getHostAddress());
                connector.setPort(settings.port());
                connector.setIdleTimeout(IDLE_MILLIS);
                connector.setShutdownIdleTimeout(2000);
                connector.setAcceptQueueSize(1024);
                return connector;
              });
        });
  }

  /** For a request that is not even HTTP, which never reaches a route. */
  private static final class JsonErrors extends org.eclipse.jetty.server.handler.ErrorHandler {
    @Override
    protected void generateResponse(
        Request request,
        Response response,
        int status,
        @Nullable String reason,
        @Nullable Throwable cause,
        Callback done) {
      response.getHeaders().put("Content-Type", Routes.JSON_TYPE);
      response.write(
          true,
          ByteBuffer.wrap(
              Routes.error(
                  Objects.requireNonNullElse(
                      reason, org.eclipse.jetty.http.HttpStatus.getMessage(status)))),
          done);
    }

    @Override
    public boolean errorPageForMethod(String method) {
      return true;
    }
  }
}
