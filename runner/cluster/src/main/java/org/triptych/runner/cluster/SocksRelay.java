package org.triptych.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.security.MessageDigest;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A SOCKS 5 proxy for this process alone, as Java's web client can use one. That of {@code ssh -D}
 * would let every user of this machine in; this one wants a password that never leaves the process.
 */
final class SocksRelay implements Closeable {
  private static final byte VERSION = 5;
  private static final byte BY_PASSWORD = 2;
  private static final int HANDSHAKE_MILLIS = 5000;
  private static final Map<Integer, String> PASSWORDS_BY_PORT = new ConcurrentHashMap<>();

  static {
    Authenticator.setDefault(
        new Authenticator() {
          @Override
          protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            String password = PASSWORDS_BY_PORT.get(getRequestingPort());
            return password != null && "SOCKS5".equals(getRequestingProtocol())
                ? new PasswordAuthentication("triptych", password.toCharArray())
                : null;
          }
        });
  }

  private final ServerSocketChannel server =
      ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  private final String password = UUID.randomUUID().toString();
  private final Connector connector;

  /** Makes the connections that clients ask for. */
  interface Connector {
    SocketChannel connect(String host, int port) throws IOException;
  }

  SocksRelay(Connector connector) throws IOException {
    this.connector = connector;
    PASSWORDS_BY_PORT.put(port(), password);
    inBackground(this::accept);
  }

  int port() {
    return server.socket().getLocalPort();
  }

  Proxy proxy() {
    return new Proxy(
        Proxy.Type.SOCKS, new InetSocketAddress(InetAddress.getLoopbackAddress(), port()));
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "socks-relay");
    thread.setDaemon(true);
    thread.start();
  }

  private void accept() {
    try {
      while (true) {
        SocketChannel client = server.accept();
        inBackground(() -> serve(client));
      }
    } catch (IOException closed) {
      // Those who still connect are refused.
    }
  }

  private void serve(SocketChannel client) {
    try (client) {
      client.socket().setSoTimeout(HANDSHAKE_MILLIS);
      client.socket().setTcpNoDelay(true);
      DataInputStream in = new DataInputStream(client.socket().getInputStream());
      OutputStream out = client.socket().getOutputStream();
      if (in.readByte() != VERSION || !admits(in, out)) {
        return;
      }
      in.skipNBytes(3);
      int kind = in.readByte();
      String host =
          kind == 3
              ? new String(counted(in), UTF_8)
              : InetAddress.getByAddress(in.readNBytes(kind == 1 ? 4 : 16)).getHostAddress();
      try (SocketChannel service = connector.connect(host, in.readUnsignedShort())) {
        out.write(new byte[] {VERSION, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        inBackground(() -> copy(client, service));
        copy(service, client);
      }
    } catch (IOException e) {
      // The client sees its connection end.
    }
  }

  private boolean admits(DataInputStream in, OutputStream out) throws IOException {
    counted(in);
    out.write(new byte[] {VERSION, BY_PASSWORD});
    in.readByte();
    counted(in);
    boolean right = MessageDigest.isEqual(counted(in), password.getBytes(UTF_8));
    out.write(new byte[] {1, (byte) (right ? 0 : 1)});
    return right;
  }

  /** As many bytes as the first says. */
  private static byte[] counted(DataInputStream in) throws IOException {
    return in.readNBytes(in.readUnsignedByte());
  }

  /** No client here half closes a connection, so the end of one direction ends both. */
  private static void copy(SocketChannel from, SocketChannel to) {
    ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    try (to) {
      while (from.read(buffer.clear()) >= 0) {
        buffer.flip();
        while (buffer.hasRemaining()) {
          to.write(buffer);
        }
      }
    } catch (IOException e) {
      // The other end sees its connection end.
    }
  }

  @Override
  public void close() throws IOException {
    PASSWORDS_BY_PORT.remove(port());
    server.close();
  }
}
