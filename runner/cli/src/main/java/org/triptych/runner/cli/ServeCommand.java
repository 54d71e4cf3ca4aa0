package org.triptych.runner.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.Modules;
import org.triptych.commands.Server;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.Source;
import org.triptych.system.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Answer questions to the papers' tools over HTTP, with a page to try them on.",
    footer = "%nExample:  triptych serve --model films.model --index faq.index")
final class ServeCommand extends Action {
  private static final int SHORTEST_TOKEN = 16;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes a free one.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen (default: 127.0.0.1). Beyond loopback a token is needed.")
  private InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Holds the token that clients must send (default: TRIPTYCH_TOKEN).")
  private @Nullable Path tokenFile;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A further name under which clients call this server. May be repeated.")
  private List<String> hosts = List.of();

  @Option(
      names = "--queue",
      paramLabel = "N",
      description = "Requests that may wait for a core before more are refused (default: 64).")
  private int queue = 64;

  @Mixin private TextFiles files;

  private final List<Tool<?>> tools = new ArrayList<>();

  private ServeCommand() {}

  /** The command with the options of each paper's tool. */
  static CommandLine withTools() {
    ServeCommand serve = new ServeCommand();
    CommandLine line = new CommandLine(serve);
    for (Tool<?> tool : ServiceLoader.load(Tool.class)) {
      serve.tools.add(tool);
      line.addMixin(tool.name(), tool);
    }
    return line;
  }

  @Override
  protected void run() throws IOException, InterruptedException {
    InputException.require(
        tools.stream().anyMatch(tool -> tool.source().isPresent()),
        "name something to serve, with any of "
            + tools.stream().map(tool -> "--" + tool.name()).collect(Collectors.joining(", ")));
    InputException.require(port >= 0 && port <= 65_535, "--port must be from 0 to 65535");
    InputException.require(queue >= 0 && queue <= 1000, "--queue must be from 0 to 1000");
    Optional<String> token =
        tokenFile == null
            ? Installation.variable("TRIPTYCH_TOKEN")
            : Optional.of(String.join(" ", Lines.all(Source.of(tokenFile))));
    InputException.require(
        token.isPresent() || address.isLoopbackAddress(),
        "other machines can reach "
            + address.getHostAddress()
            + ", so a token is needed; set TRIPTYCH_TOKEN, or give --token-file");
    InputException.require(
        token.stream().allMatch(text -> text.matches("[!-~]{" + SHORTEST_TOKEN + ",}")),
        "a token is at least "
            + SHORTEST_TOKEN
            + " ASCII characters without spaces, such as 'openssl rand -hex 16' prints");
    ClassLoader loader = Modules.load("runner/server");
    Thread.currentThread().setContextClassLoader(loader);
    ServiceLoader.load(Server.class, loader)
        .findFirst()
        .orElseThrow()
        .serve(new Server.Settings(address, port, token, hosts, queue), tools, common, files);
  }
}
