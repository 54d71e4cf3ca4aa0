package org.triptych.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Jdk;
import org.triptych.system.Jvm;

/**
 * A standalone HBase server, with all its settings, tables and logs in one private folder. It and
 * its ZooKeeper admit only clients with the key that it writes there as it starts.
 */
public record HbaseServer(Path folder, ServerProcess process) {
  private static final Duration START_LIMIT = Duration.ofMinutes(3);

  /** Starts a server without waiting for it. The folder's path must be a {@link PlainPath}. */
  public static HbaseServer start(Build build, Path folder, boolean tethered) throws IOException {
    Folders.createPrivate(folder);
    SiteFile site = site(folder, ServerProcess.freePorts(3));
    requireKey(site, folder.resolve("conf/owner.pem"));
    site.write(folder.resolve("conf/hbase-site.xml"));
    LocalHadoop.localFiles().write(folder.resolve("conf/core-site.xml"));
    Files.writeString(
        folder.resolve("conf/log4j.properties"),
        """
        log4j.rootLogger=WARN, console
        log4j.logger.org.apache.hadoop.hbase.master.HMaster=INFO
        log4j.appender.console=org.apache.log4j.ConsoleAppender
        log4j.appender.console.layout=org.apache.log4j.PatternLayout
        log4j.appender.console.layout.ConversionPattern=%d{ISO8601} %5p %c{1} - %m%n
        """);
    List<String> options = new ArrayList<>(Jvm.ENGINE_OPTIONS);
    options.addAll(
        List.of("-Xmx1g", "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp"))));

    List<Path> classPath = new ArrayList<>(List.of(folder.resolve("conf")));
    classPath.addAll(build.classPath("stack/hbase"));
    Jvm jvm =
        new Jvm(
            Jdk.forEngines(build.root()),
            options,
            classPath,
            "org.triptych.stack.hbase.GuardedCluster",
            List.of());
    return new HbaseServer(
        folder,
        ServerProcess.start(folder, ClassArchive.of(build, jvm.jdk()).applyTo(jvm), tethered));
  }

  /** The server that runs in this folder, if one does. */
  public static Optional<HbaseServer> find(Path folder) throws IOException {
    return ServerProcess.find(folder).map(process -> new HbaseServer(folder, process));
  }

  /** The settings with which a client of this user's reaches this server. */
  public Path siteFile() {
    return folder.resolve("conf/hbase-site.xml");
  }

  public void awaitReady() throws IOException, InterruptedException {
    process.await(
        "HBase",
        () ->
            new String(Files.readAllBytes(process.log()), UTF_8)
                .contains("Master has completed initialization"),
        START_LIMIT);
  }

  private static SiteFile site(Path folder, List<Integer> ports) {
    return new SiteFile()
        .set("hbase.cluster.distributed", false)
        .set("hbase.rootdir", "file://" + folder.resolve("root"))
        .set("hbase.tmp.dir", folder.resolve("tmp"))
        .set("hadoop.tmp.dir", folder.resolve("tmp"))
        .set("hbase.fs.tmp.dir", folder.resolve("tmp/staging"))
        .set("hbase.zookeeper.property.dataDir", folder.resolve("zookeeper/zookeeper_0"))
        .set("hbase.zookeeper.quorum", "127.0.0.1")
        .set("hbase.zookeeper.property.clientPortAddress", "127.0.0.1")
        .set("hbase.zookeeper.property.clientPort", ports.get(0))
        .set("hbase.master.hostname", "localhost")
        .set("hbase.master.ipc.address", "127.0.0.1")
        .set("hbase.master.port", ports.get(1))
        .set("hbase.master.info.port", -1)
        .set("hbase.unsafe.regionserver.hostname", "localhost")
        .set("hbase.regionserver.ipc.address", "127.0.0.1")
        .set("hbase.regionserver.port", ports.get(2))
        .set("hbase.regionserver.info.port", -1)
        .set("hbase.unsafe.stream.capability.enforce", false)
        // Clients ask the region server where things are, and so need no ZooKeeper.
        .set("hbase.client.registry.impl", "org.apache.hadoop.hbase.client.RpcConnectionRegistry")
        .set("hbase.client.bootstrap.servers", "localhost:" + ports.get(2))
        // A restart waits this long for the last master's session to end.
        .set("zookeeper.session.timeout", 10_000)
        .set("hbase.master.start.timeout.localHBaseCluster", START_LIMIT.toMillis())
        .set("hbase.master.wait.on.regionservers.mintostart", 1)
        .set("hbase.master.wait.on.regionservers.maxtostart", 1)
        // With one server there is nothing to gather into batches, and each wait delays a new
        // table.
        .set("hbase.assignment.dispatch.wait.msec", 5)
        .set("hbase.procedure.remote.dispatcher.delay.msec", 5)
        .set("hbase.client.pause", 50);
  }

  /** Mutual TLS on every port, with one file as each side's key and as all that it trusts. */
  private static void requireKey(SiteFile site, Path key) {
    site.set("hbase.server.netty.tls.enabled", true)
        .set("hbase.server.netty.tls.supportplaintext", false)
        .set("hbase.server.netty.tls.client.auth.mode", "NEED")
        .set("hbase.client.netty.tls.enabled", true)
        .set("hbase.rpc.tls.keystore.location", key)
        .set("hbase.rpc.tls.truststore.location", key)
        .set("hbase.zookeeper.property.client.secure", true)
        .set(
            "hbase.zookeeper.property.clientCnxnSocket",
            "org.apache.zookeeper.ClientCnxnSocketNetty")
        .set("hbase.zookeeper.property.ssl.keyStore.location", key)
        .set("hbase.zookeeper.property.ssl.trustStore.location", key);
  }
}
