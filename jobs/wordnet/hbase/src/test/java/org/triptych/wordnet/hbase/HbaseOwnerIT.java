package org.triptych.wordnet.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.ClientCnxnSocketNetty;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.CreateMode;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.KeeperException.ConnectionLossException;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.ZooDefs;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.ZooKeeper;
import org.apache.hadoop.hbase.shaded.org.apache.zookeeper.client.ZKClientConfig;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.stack.HbaseServer;
import org.triptych.system.Build;

/**
 * HBase's and ZooKeeper's own clients on a real server. Each makes the same calls with the owner's
 * key and without it, knowing every other setting.
 */
@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Hadoop needs JDK 17 or 21")
class HbaseOwnerIT {
  private static final TableName TABLE = TableName.valueOf("owned");
  private static final byte[] CELL = "cell".getBytes(UTF_8);
  private static final String PASSWORD = "stranger";

  @TempDir static Path scratch;
  private static HbaseServer server;

  /** What a client shows the server. */
  enum Client {
    OWNER,
    PLAIN_TEXT,
    NO_KEY,
    OTHER_KEY
  }

  @BeforeAll
  static void start() throws Exception {
    server = HbaseServer.start(new Build(TestData.root()), scratch.resolve("hbase"), true);
    makeOtherKey();
    server.awaitReady();
    try (Connection hbase = ConnectionFactory.createConnection(site());
        Admin admin = hbase.getAdmin()) {
      admin.createTable(
          TableDescriptorBuilder.newBuilder(TABLE)
              .setColumnFamily(ColumnFamilyDescriptorBuilder.of(CELL))
              .build());
    }
  }

  @AfterAll
  static void stop() {
    server.process().stop(Duration.ZERO);
  }

  @ParameterizedTest
  @EnumSource(names = "OWNER", mode = EnumSource.Mode.EXCLUDE)
  void hbaseServesOnlyItsOwner(Client stranger) throws IOException {
    // A client first asks one of these where things are, so each is tried as the way in.
    for (String port : List.of("hbase.master.port", "hbase.regionserver.port")) {
      Configuration owner = hbaseSettings(Client.OWNER, port);
      Configuration other = hbaseSettings(stranger, port);
      write(owner, port);
      assertThatIOException().isThrownBy(() -> read(other));
      assertThatIOException().isThrownBy(() -> write(other, "changed"));
      assertThat(read(owner)).isEqualTo(port);
    }
  }

  @ParameterizedTest
  @EnumSource(names = "OWNER", mode = EnumSource.Mode.EXCLUDE)
  void zooKeeperServesOnlyItsOwner(Client stranger) throws Exception {
    String node = "/" + stranger;
    try (ZooKeeper owner = zooKeeper(Client.OWNER);
        ZooKeeper other = zooKeeper(stranger)) {
      owner.create(node, CELL, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
      assertThatThrownBy(() -> other.getData(node, false, null))
          .isInstanceOf(ConnectionLossException.class);
      assertThatThrownBy(() -> other.delete(node, -1)).isInstanceOf(ConnectionLossException.class);
      assertThat(owner.getData(node, false, null)).isEqualTo(CELL);
    }
  }

  @Test
  void zooKeeperAnswersNoFourLetterWord() throws IOException {
    try (Socket socket = new Socket("127.0.0.1", zooKeeperPort())) {
      socket.setSoTimeout(30_000);
      // This word is on every ZooKeeper's list. TLS judges nothing shorter than five bytes.
      socket.getOutputStream().write("srvr\n".getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .doesNotContainIgnoringCase("zookeeper");
    }
  }

  @Test
  void theKeyAndTheTablesAreTheOwnersAlone() throws IOException {
    assertThat(permissions(ownersKey())).isEqualTo("rw-------");
    assertThat(permissions(server.folder())).isEqualTo("rwx------");
    assertThat(ownersKey()).startsWith(server.folder());
    assertThat(server.folder().resolve("root/data/default/owned")).isDirectory();
  }

  private static String permissions(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static Configuration site() {
    return HbaseConnections.settings(Source.of(server.siteFile()));
  }

  private static Path ownersKey() {
    return Path.of(site().get("hbase.rpc.tls.keystore.location"));
  }

  private static int zooKeeperPort() {
    return Integer.parseInt(site().get("hbase.zookeeper.property.clientPort"));
  }

  private static Path otherKey() {
    return scratch.resolve("other.p12");
  }

  /** It has the names of the owner's key, or a client would not even offer it. */
  private static void makeOtherKey() throws Exception {
    ProcessBuilder keytool =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    String options =
        "-genkeypair -keyalg EC -dname CN=localhost -ext san=dns:localhost,ip:127.0.0.1";
    keytool.command().addAll(List.of(options.split(" ")));
    keytool.command().addAll(List.of("-storepass", PASSWORD, "-keystore", otherKey().toString()));
    assertThat(keytool.start().waitFor()).isZero();
  }

  /** Strangers trust the server too, since it shows its certificate to anyone. */
  private static Configuration hbaseSettings(Client client, String port) {
    Configuration settings = site();
    settings.set("hbase.client.bootstrap.servers", "localhost:" + settings.get(port));
    settings.setInt("hbase.client.retries.number", 1);
    switch (client) {
      case OWNER -> {}
      case PLAIN_TEXT -> settings.setBoolean("hbase.client.netty.tls.enabled", false);
      case NO_KEY -> settings.unset("hbase.rpc.tls.keystore.location");
      case OTHER_KEY -> {
        settings.set("hbase.rpc.tls.keystore.location", otherKey().toString());
        settings.set("hbase.rpc.tls.keystore.password", PASSWORD);
      }
    }
    return settings;
  }

  private static String read(Configuration settings) throws IOException {
    try (Connection hbase = ConnectionFactory.createConnection(settings);
        Table table = hbase.getTable(TABLE)) {
      return new String(table.get(new Get(CELL)).value(), UTF_8);
    }
  }

  private static void write(Configuration settings, String value) throws IOException {
    try (Connection hbase = ConnectionFactory.createConnection(settings);
        Table table = hbase.getTable(TABLE)) {
      table.put(new Put(CELL).addColumn(CELL, CELL, value.getBytes(UTF_8)));
    }
  }

  private static ZooKeeper zooKeeper(Client client) throws IOException {
    ZKClientConfig settings = new ZKClientConfig();
    settings.setProperty("zookeeper.clientCnxnSocket", ClientCnxnSocketNetty.class.getName());
    settings.setProperty("zookeeper.client.secure", String.valueOf(client != Client.PLAIN_TEXT));
    settings.setProperty("zookeeper.ssl.trustStore.location", ownersKey().toString());
    if (client == Client.OWNER) {
      settings.setProperty("zookeeper.ssl.keyStore.location", ownersKey().toString());
    } else if (client == Client.OTHER_KEY) {
      settings.setProperty("zookeeper.ssl.keyStore.location", otherKey().toString());
      settings.setProperty("zookeeper.ssl.keyStore.password", PASSWORD);
    }
    return new ZooKeeper("127.0.0.1:" + zooKeeperPort(), 30_000, event -> {}, settings);
  }
}
