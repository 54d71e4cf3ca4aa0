package org.triptych.runner.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.StandardSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes Hadoop's client connect through a gateway. Its own SOCKS sockets have no channel, without
 * which it cannot read from HDFS.
 */
public final class GatewaySockets extends StandardSocketFactory implements Configurable {
  private static final String KEY = "triptych.gateway";

  /**
   * Hadoop makes this class from its name, so the settings are all that can tell it of the gateway.
   */
  private static final Map<String, Gateway> GATEWAYS = new ConcurrentHashMap<>();

  private Configuration settings = new Configuration(false);

  static void use(Gateway gateway, Configuration settings) {
    String key = UUID.randomUUID().toString();
    GATEWAYS.put(key, gateway);
    settings.set(KEY, key);
    settings.set("hadoop.rpc.socket.factory.class.default", GatewaySockets.class.getName());
  }

  @Override
  public void setConf(Configuration given) {
    settings = given;
  }

  @Override
  public Configuration getConf() {
    return settings;
  }

  @Override
  public Socket createSocket() {
    return new Forwarded(requireNonNull(GATEWAYS.get(settings.get(KEY))));
  }

  /** Hadoop shares connections between equal factories. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GatewaySockets sockets
        && sockets.settings.get(KEY).equals(settings.get(KEY));
  }

  @Override
  public int hashCode() {
    return settings.get(KEY).hashCode();
  }

  /** Once it is connected, Hadoop reads and writes through the channel alone. */
  private static final class Forwarded extends Socket {
    private final Gateway gateway;
    private @Nullable SocketChannel channel;
    private InetSocketAddress peer = new InetSocketAddress(0);

    Forwarded(Gateway gateway) {
      this.gateway = gateway;
    }

    @Override
    public void connect(SocketAddress endpoint, int timeout) throws IOException {
      peer = (InetSocketAddress) endpoint;
      channel = gateway.connect(peer.getAddress().getHostAddress(), peer.getPort());
    }

    @Override
    public @Nullable SocketChannel getChannel() {
      return channel;
    }

    @Override
    public InetAddress getInetAddress() {
      return peer.getAddress();
    }

    @Override
    public SocketAddress getRemoteSocketAddress() {
      return peer;
    }

    @Override
    public SocketAddress getLocalSocketAddress() {
      return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }

    @Override
    public synchronized void close() throws IOException {
      super.close();
      if (channel != null) {
        channel.close();
      }
    }
  }
}
