package org.triptych.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A standalone HBase server, with all its settings, tables and logs in one folder. */
public record HbaseServer(Path folder, ServerProcess process) {
  /** Starts a server without waiting for it. The folder's path must be a {@link PlainPath}. */
  public static HbaseServer start(Build build, Path folder, boolean tethered) throws IOException {
    site(folder, ServerProcess.freePorts(3)).write(folder.resolve("conf/hbase-site.xml"));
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
        new Jvm(options, classPath, "org.apache.hadoop.hbase.master.HMaster", List.of("start"));
    return new HbaseServer(folder, ServerProcess.start(folder, jvm, tethered));
  }

  /** The server that runs in this folder, if one does. */
  public static Optional<HbaseServer> find(Path folder) throws IOException {
    return ServerProcess.find(folder).map(process -> new HbaseServer(folder, process));
  }

  /** The settings with which a client reaches this server. */
  public Path siteFile() {
    return folder.resolve("conf/hbase-site.xml");
  }

  public void awaitReady() throws IOException, InterruptedException {
    process.await(
        "HBase",
        () ->
            new String(Files.readAllBytes(process.log()), UTF_8)
                .contains("Master has completed initialization"),
        Duration.ofMinutes(3));
  }

  private static SiteFile site(Path folder, List<Integer> ports) {
    return new SiteFile()
        .set("hbase.cluster.distributed", false)
        .set("hbase.rootdir", "file://" + folder.resolve("root"))
        .set("hbase.tmp.dir", folder.resolve("tmp"))
        .set("hadoop.tmp.dir", folder.resolve("tmp"))
        .set("hbase.fs.tmp.dir", folder.resolve("tmp/staging"))
        .set("hbase.zookeeper.property.dataDir", folder.resolve("zookeeper"))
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
        .set("zookeeper.session.timeout", 30_000)
        .set("hbase.master.wait.on.regionservers.mintostart", 1)
        .set("hbase.master.wait.on.regionservers.maxtostart", 1)
        // With one server there is nothing to gather into batches, and each wait delays a new
        // table.
        .set("hbase.assignment.dispatch.wait.msec", 5)
        .set("hbase.procedure.remote.dispatcher.delay.msec", 5)
        .set("hbase.client.pause", 50);
  }
}
