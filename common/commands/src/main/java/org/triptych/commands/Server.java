package org.triptych.commands;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;

/**
 * The HTTP server. Its libraries clash with the engines', so it is found in a class loader of its
 * own.
 */
public interface Server {
  /**
   * Where it listens, and whom it lets in.
   *
   * @param hosts further names under which clients may call it
   * @param queue how many requests may wait for a core
   */
  record Settings(
      InetAddress address, int port, Optional<String> token, List<String> hosts, int queue) {}

  /** Answers until the process is stopped. */
  void serve(Settings settings, List<Tool<?>> tools, CommonOptions common, TextFiles files)
      throws IOException, InterruptedException;
}
