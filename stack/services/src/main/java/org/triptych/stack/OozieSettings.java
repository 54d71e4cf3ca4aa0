package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The configuration files of an Oozie server that works on local files, without YARN. */
record OozieSettings(Path folder, int port) {
  private static final String SERVICE = "oozie.service.";

  void write() throws IOException {
    // Oozie looks for its web console here, and finds none.
    Files.createDirectories(folder.resolve("classes/webapp"));
    Files.createDirectories(folder.resolve("logs"));
    oozieSite().write(folder.resolve("conf/oozie-site.xml"));
    hadoopSite().write(folder.resolve("hadoop/conf/core-site.xml"));
    mapReduceSite().write(folder.resolve("hadoop/conf/mapred-site.xml"));
    yarnSite().write(folder.resolve("hadoop/conf/yarn-site.xml"));

    new SiteFile()
        .set("oozie.launcher.javaopts", String.join(" ", Jvm.ENGINE_OPTIONS))
        .write(folder.resolve("conf/action-conf/default.xml"));
    Files.createDirectories(folder.resolve("conf/spark-conf"));
    Files.write(
        folder.resolve("conf/spark-conf/spark-defaults.conf"),
        List.of(
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.driver.bindAddress=127.0.0.1",
            "spark.authenticate=true"));
    Files.writeString(
        folder.resolve("conf/oozie-log4j.properties"),
        """
        log4j.appender.oozie=org.apache.log4j.rolling.RollingFileAppender
        log4j.appender.oozie.File=${oozie.log.dir}/oozie.log
        log4j.appender.oozie.RollingPolicy=org.apache.oozie.util.OozieRollingPolicy
        log4j.appender.oozie.RollingPolicy.FileNamePattern=${oozie.log.dir}/oozie.log-%d{yyyy-MM-dd-HH}
        log4j.appender.oozie.RollingPolicy.MaxHistory=168
        log4j.appender.oozie.layout=org.apache.log4j.PatternLayout
        log4j.appender.oozie.layout.ConversionPattern=%d{ISO8601} %5p %c{1}:%L - SERVER[${oozie.instance.id}] %m%n
        log4j.appender.console=org.apache.log4j.ConsoleAppender
        log4j.appender.console.Threshold=ERROR
        log4j.appender.console.layout=org.apache.log4j.SimpleLayout
        log4j.rootLogger=WARN, oozie, console
        log4j.logger.org.apache.oozie=INFO
        """);
  }

  private SiteFile oozieSite() {
    return new SiteFile()
        .set("oozie.http.hostname", "127.0.0.1")
        .set("oozie.http.port", port)
        .set("oozie.base.url", "http://127.0.0.1:" + port + "/oozie")
        .set("oozie.instance.id", "triptych")
        .set("oozie.jsp.tmp.dir", folder.resolve("tmp"))
        .set("oozie.command.default.requeue.delay", 500)
        .set(SERVICE + "JPAService.create.db.schema", true)
        .set(
            SERVICE + "HadoopAccessorService.hadoop.configurations",
            "*=" + folder.resolve("hadoop/conf"))
        .set(SERVICE + "HadoopAccessorService.supported.filesystems", "file")
        .set(SERVICE + "WorkflowAppService.system.libpath", "file://" + folder.resolve("sharelib"))
        .set(SERVICE + "ShareLibService.fail.fast.on.startup", true)
        .set(SERVICE + "RecoveryService.interval", 5)
        // Launchers call back when they end; polling finds those that were killed.
        .set(SERVICE + "ActionCheckerService.action.check.interval", 2)
        .set(SERVICE + "ActionCheckerService.action.check.delay", 5);
  }

  private SiteFile hadoopSite() {
    return new SiteFile()
        .set("fs.defaultFS", "file:///")
        .set("hadoop.tmp.dir", folder.resolve("hadoop/tmp"));
  }

  private SiteFile mapReduceSite() {
    return new SiteFile()
        .set("mapreduce.framework.name", "local")
        .set("mapreduce.local.map.tasks.maximum", Runtime.getRuntime().availableProcessors())
        .set("mapreduce.jobtracker.staging.root.dir", folder.resolve("hadoop/tmp/staging"));
  }

  private SiteFile yarnSite() {
    return new SiteFile()
        .set("yarn.ipc.rpc.class", "org.triptych.stack.hadoop.LocalYarn")
        .set("yarn.client.application-client-protocol.poll-interval-ms", 50)
        .set(
            "yarn.application.classpath",
            folder.resolve("hadoop/conf") + "," + folder.resolve("hadoop/lib") + "/*");
  }
}
