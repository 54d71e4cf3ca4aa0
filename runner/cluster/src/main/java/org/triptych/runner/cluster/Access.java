package org.triptych.runner.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.Proxy;
import java.net.Socket;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Optional;

/** The way to a cluster's services: direct, or through SSH where its file names a gateway. */
public final class Access implements Routing, Closeable {
  private final Cluster cluster;
  private final Optional<Gateway> gateway;
  private final Optional<SocksRelay> relay;

  /** It logs in only when that is first needed. */
  public Access(Cluster cluster) throws IOException {
    this.cluster = cluster;
    gateway =
        cluster.gateway() == null
            ? Optional.empty()
            : Optional.of(new Gateway(cluster, cluster.gateway()));
    relay =
        gateway.isEmpty() ? Optional.empty() : Optional.of(new SocksRelay(gateway.get()::connect));
  }

  public Cluster cluster() {
    return cluster;
  }

  /** Why the gateway does not let this user in, if it does not. */
  Optional<String> refusal() {
    try {
      if (gateway.isPresent()) {
        gateway.get().logIn();
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of("ssh cannot log in to " + cluster.gateway() + ": " + e.getMessage());
    }
  }

  @Override
  public URL to(URL address) throws MalformedURLException {
    return relay.isEmpty()
        ? address
        : new URL(
            null,
            address.toString(),
            new URLStreamHandler() {
              @Override
              protected URLConnection openConnection(URL same) throws IOException {
                return address.openConnection(relay.get().proxy());
              }
            });
  }

  Socket socket() {
    return new Socket(relay.map(SocksRelay::proxy).orElse(Proxy.NO_PROXY));
  }

  Optional<Gateway> gateway() {
    return gateway;
  }

  /** The address of a name that perhaps only the gateway knows. */
  Optional<String> addressOf(String name) throws IOException, InterruptedException {
    return gateway.isEmpty() || name.matches("[\\d.]+")
        ? Optional.empty()
        : gateway.get().addressOf(name);
  }

  @Override
  public void close() throws IOException {
    if (relay.isPresent()) {
      relay.get().close();
      gateway.orElseThrow().close();
    }
  }
}
