package org.triptych.runner.vagrant;

import static org.triptych.runner.vagrant.HadoopSites.INSTALLED;
import static org.triptych.runner.vagrant.HadoopSites.STATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.triptych.stack.OozieServer;
import org.triptych.stack.OozieSettings;
import org.triptych.system.Build;
import org.triptych.system.Installation;
import org.triptych.system.Jvm;

/** All that the provisioner installs on one node: jars, settings and services. */
record NodeFiles(Installation installation, HadoopSites sites) {
  private static final String BEFORE = "/bin/bash " + INSTALLED + "/before-start.sh ";
  private static final String LOG_FORMAT = "%d{ISO8601} %5p %c{1} - %m%n";

  void writeConf(Path conf) throws IOException {
    sites.write(conf);
    // The web servers need these folders, which the Maven jars leave out.
    for (String pages :
        List.of(
            "webapps/hdfs",
            "webapps/datanode",
            "webapps/static",
            "hbase-webapps/master",
            "hbase-webapps/static")) {
      Files.createDirectories(conf.resolve(pages));
    }
    Files.write(
        conf.resolve("log4j.properties"),
        List.of(
            "log4j.rootLogger=INFO, out",
            "log4j.appender.out=org.apache.log4j.ConsoleAppender",
            "log4j.appender.out.layout=org.apache.log4j.PatternLayout",
            "log4j.appender.out.layout.ConversionPattern=" + LOG_FORMAT));
    // Oozie tells Spark's executors to log by this file, but ships it only on YARN.
    Files.copy(conf.resolve("log4j.properties"), conf.resolve("spark-log4j.properties"));
  }

  /** Everything but the jars. */
  void writeSettings(Path folder, String secret) throws IOException {
    writeConf(folder.resolve("conf"));
    Files.write(
        folder.resolve("hosts"),
        sites.layout().nodes().stream()
            .map(node -> sites.address(node) + " " + node.name())
            .toList());
    Files.writeString(folder.resolve("firewall.nft"), firewall());
    for (String name : List.of("before-start.sh", "packages.sh", "packages.txt")) {
      Files.copy(installation.root().resolve("vagrant").resolve(name), folder.resolve(name));
    }
    // With one such node, YARN is only for Oozie's launchers.
    if (sites.layout().with(Daemon.NODEMANAGER).size() > 1) {
      Files.copy(
          installation.root().resolve("vagrant/classes.txt.gz"), folder.resolve("classes.txt.gz"));
    }
    for (Daemon daemon : sites.node().daemons()) {
      service(daemon).write(folder);
    }
    if (sites.layout().megabits() != null) {
      new NodeService(
              "link",
              BEFORE + "link " + sites.address(sites.node()) + " " + sites.layout().megabits(),
              List.of(),
              Optional.empty())
          .write(folder);
    }
    if (sites.node().daemons().contains(Daemon.OOZIE)) {
      new OozieSettings(
              sites.master(),
              11_000,
              Path.of(STATE, "oozie/tmp"),
              Path.of(INSTALLED, "conf"),
              sites.nameNode() + "/sharelib/current")
          .write(folder.resolve("oozie"));
      Files.writeString(folder.resolve("oozie/secret"), secret);
    }
  }

  /** The services ask for no password, so a node admits only the other nodes, and SSH. */
  private String firewall() {
    return """
    table inet triptych
    delete table inet triptych
    table inet triptych {
      chain input {
        type filter hook input priority 0; policy drop;
        iif lo accept
        ip saddr { %s } accept
        tcp dport 22 accept
        ct state established,related accept
      }
    }
    """
        .formatted(
            sites.layout().nodes().stream().map(sites::address).collect(Collectors.joining(", ")));
  }

  /** By folder, the jars that the node needs. */
  Map<String, List<Path>> jars() throws IOException {
    Build build = installation.build();
    Map<String, List<Path>> jars = new TreeMap<>();
    for (Daemon daemon : sites.node().daemons()) {
      jars.put(folderOf(daemon), build.classPath("stack/" + daemon.module));
    }
    if (sites.node().daemons().contains(Daemon.OOZIE)) {
      OozieServer.sharelib(build)
          .forEach(
              (name, shared) -> {
                if (!name.equals("spark") || sites.layout().has(Daemon.SPARK_MASTER)) {
                  jars.put("sharelib/" + name, shared);
                }
              });
    }
    return jars;
  }

  /** Spark's workers start their executors from {@code SPARK_HOME/jars}. */
  private static String folderOf(Daemon daemon) {
    return daemon.module.equals("spark") ? "spark/jars" : "lib/" + daemon.module;
  }

  private NodeService service(Daemon daemon) {
    String hadoop = INSTALLED + "/conf:" + INSTALLED + "/lib/daemons/*";
    String own = INSTALLED + "/" + folderOf(daemon) + "/*";
    List<String> words =
        new ArrayList<>(
            List.of(
                "/usr/bin/java",
                "-Xmx" + daemon.heapMb + "m",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError"));
    words.addAll(Jvm.ENGINE_OPTIONS);
    if (daemon != Daemon.HBASE_REGIONSERVER) {
      words.add("-XX:TieredStopAtLevel=1");
    }
    if (daemon == Daemon.OOZIE) {
      words.addAll(OozieSettings.options(Path.of(INSTALLED, "oozie"), Path.of(STATE, "oozie")));
    }
    words.addAll(
        List.of(
            "-cp",
            switch (daemon) {
              case OOZIE -> INSTALLED + "/oozie/classes:" + own;
              case SPARK_MASTER, SPARK_WORKER -> own + ":" + hadoop;
              default -> INSTALLED + "/conf:" + own;
            },
            daemon.command));
    if (daemon.module.equals("spark")) {
      words.add("--host " + sites.address(sites.node()));
    }
    if (daemon == Daemon.SPARK_WORKER) {
      words.add(
          "--cores "
              + sites.node().cores()
              + " --memory 640m --work-dir "
              + STATE
              + "/spark spark://"
              + sites.master()
              + ":7077");
    }
    return new NodeService(
        daemon.label(),
        BEFORE + daemon.label(),
        List.of(
            "LANG=C.UTF-8",
            "JAVA_HOME=/usr",
            "SPARK_HOME=" + INSTALLED + "/spark",
            "SPARK_SCALA_VERSION=2.12",
            "SPARK_DIST_CLASSPATH=" + hadoop,
            "SPARK_LOCAL_IP=" + sites.address(sites.node())),
        Optional.of(String.join(" ", words)));
  }
}
