package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Path;

/** The settings of a Hadoop that works on local files, without YARN, all in one folder. */
record LocalHadoop(Path folder) {
  void write() throws IOException {
    localFiles()
        .set("fs.defaultFS", "file:///")
        .set("hadoop.tmp.dir", folder.resolve("tmp"))
        .write(folder.resolve("conf/core-site.xml"));
    new SiteFile()
        .set("mapreduce.framework.name", "local")
        .set("mapreduce.local.map.tasks.maximum", Runtime.getRuntime().availableProcessors())
        .set("mapreduce.jobtracker.staging.root.dir", folder.resolve("tmp/staging"))
        .write(folder.resolve("conf/mapred-site.xml"));
    new SiteFile()
        .set("yarn.ipc.rpc.class", "org.triptych.stack.hadoop.LocalYarn")
        .set("yarn.client.application-client-protocol.poll-interval-ms", 50)
        .set(
            "yarn.application.classpath",
            folder.resolve("conf") + "," + folder.resolve("lib") + "/*")
        .write(folder.resolve("conf/yarn-site.xml"));
  }

  /** For a process that has {@code stack/hadoop} on its class path. */
  static SiteFile localFiles() {
    return new SiteFile().set("fs.file.impl", "org.triptych.stack.hadoop.PosixFiles");
  }
}
