package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.triptych.system.Jvm;

/**
 * The configuration of an Oozie server, embedded or on a cluster's master.
 *
 * @param temporary as the server sees it
 * @param hadoopConf as the server sees it
 * @param sharelib the address of the actions' shared jars
 */
public record OozieSettings(
    String host, int port, Path temporary, Path hadoopConf, String sharelib) {
  private static final String SERVICE = "oozie.service.";

  /** The Java options of a server that finds its settings in one folder and writes in another. */
  public static List<String> options(Path installed, Path state) {
    return List.of(
        "-Doozie.home.dir=" + state,
        "-Doozie.config.dir=" + installed.resolve("conf"),
        "-Doozie.log.dir=" + state.resolve("logs"),
        "-Doozie.data.dir=" + state.resolve("data"),
        "-Djava.io.tmpdir=" + state.resolve("tmp"));
  }

  public void write(Path folder) throws IOException {
    // Oozie looks for its web console here, and finds none.
    Files.createDirectories(folder.resolve("classes/webapp"));
    oozieSite().write(folder.resolve("conf/oozie-site.xml"));
    new SiteFile()
        .set("oozie.launcher.javaopts", String.join(" ", Jvm.ENGINE_OPTIONS))
        .write(folder.resolve("conf/action-conf/default.xml"));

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
        .set("oozie.http.hostname", host)
        .set("oozie.http.port", port)
        .set("oozie.base.url", "http://" + host + ":" + port + "/oozie")
        .set("oozie.instance.id", "triptych")
        .set("oozie.jsp.tmp.dir", temporary)
        .set("oozie.command.default.requeue.delay", 500)
        .set(SERVICE + "JPAService.create.db.schema", true)
        .set(SERVICE + "HadoopAccessorService.hadoop.configurations", "*=" + hadoopConf)
        .set(
            SERVICE + "HadoopAccessorService.supported.filesystems",
            sharelib.substring(0, sharelib.indexOf(':')))
        .set(SERVICE + "WorkflowAppService.system.libpath", sharelib)
        // The default of 100,000 characters is about a hundred actions.
        .set(SERVICE + "WorkflowAppService.WorkflowDefinitionMaxLength", 10_000_000)
        .set(SERVICE + "ShareLibService.fail.fast.on.startup", true)
        .set(SERVICE + "RecoveryService.interval", 5)
        // The default list without suspend. As an interrupt, one suspend can run on two threads at
        // once, which stores the job without its state, so that it never goes on.
        .set(
            SERVICE + "CallableQueueService.InterruptTypes",
            "kill,resume,bundle_kill,bundle_resume,bundle_suspend,"
                + "coord_kill,coord_change,coord_resume,coord_suspend")
        .set(SERVICE + "coord.check.maximum.frequency", false)
        .set(SERVICE + "coord.input.check.requeue.interval", 5000)
        .set(SERVICE + "CoordMaterializeTriggerService.lookup.interval", 10)
        .set(SERVICE + "RecoveryService.coord.older.than", 10)
        .set(SERVICE + "StatusTransitService.statusTransit.interval", 5)
        // Without this, Oozie purges no slot of a coordinator that is still running.
        .set(SERVICE + "PurgeService.purge.old.coord.action", true)
        // Launchers call back when they end; polling finds those that were killed.
        .set(SERVICE + "ActionCheckerService.action.check.interval", 2)
        .set(SERVICE + "ActionCheckerService.action.check.delay", 5);
  }
}
