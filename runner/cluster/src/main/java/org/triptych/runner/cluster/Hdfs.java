package org.triptych.runner.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.security.UserGroupInformation;
import org.triptych.data.FolderChecksum;
import org.triptych.formats.AtomicFile;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/** Moves files between this machine and a cluster's HDFS. */
public final class Hdfs implements Closeable {
  private final Configuration settings = new Configuration();
  private final FileSystem files;
  private final String base;

  public Hdfs(Access access) throws IOException, InterruptedException {
    Cluster cluster = access.cluster();
    UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(cluster.user()));
    for (String site : List.of("core", "hdfs", "yarn")) {
      settings.addResource(
          new org.apache.hadoop.fs.Path(Path.of(cluster.hadoopConf(), site + "-site.xml").toUri()));
    }
    if (settings.get("hadoop.security.authentication", "simple").equals("kerberos")) {
      throw new ServiceException("the cluster uses Kerberos, which Triptych does not support");
    }
    settings.set("fs.defaultFS", cluster.nameNode());
    access.gateway().ifPresent(gateway -> GatewaySockets.use(gateway, settings));
    // Hadoop refuses a name that this machine does not know, even with a proxy.
    for (String service :
        List.of(cluster.nameNode().replaceFirst("^hdfs://", ""), cluster.resourceManager())) {
      String name = service.replaceFirst(":\\d+$", "");
      access.addressOf(name).ifPresent(address -> NetUtils.addStaticResolution(name, address));
    }
    // Hadoop's own hook would close it while Ctrl-C is still being tidied up after.
    settings.setBoolean("fs.automatic.close", false);
    files = FileSystem.get(settings);
    base = cluster.nameNode() + cluster.workDir() + "/";
  }

  /** The address of a path under the work folder. */
  public String address(String name) {
    return base + name;
  }

  private static org.apache.hadoop.fs.Path path(String address) {
    return new org.apache.hadoop.fs.Path(address);
  }

  /** Uploads a file or folder unless one with its checksum is there, and returns its address. */
  public String publish(Path local) throws IOException {
    String address =
        address("files/" + FolderChecksum.of(local).substring(0, 32) + "/" + local.getFileName());
    if (!files.exists(path(address))) {
      String partial = address + "." + UUID.randomUUID() + ".partial";
      upload(local, partial);
      if (!files.rename(path(partial), path(address))) {
        throw new IOException("HDFS would not rename " + partial);
      }
    }
    return address;
  }

  public void upload(Path local, String address) throws IOException {
    for (Path file : Folders.files(local)) {
      try (OutputStream out =
          files.create(
              new org.apache.hadoop.fs.Path(path(address), "./" + local.relativize(file)))) {
        Files.copy(file, out);
      }
    }
  }

  public void download(String address, Path local) throws IOException {
    if (files.exists(path(address))) {
      Folders.delete(local);
      files.copyToLocalFile(
          false, path(address), new org.apache.hadoop.fs.Path(local.toUri()), true);
    }
  }

  /** Brings the whole files of a folder that a local one lacks, and says whether there were any. */
  public boolean downloadNew(String address, Path local) throws IOException {
    boolean any = false;
    for (FileStatus file : files.globStatus(path(address + "/[!.]*"))) {
      Path copy = local.resolve(file.getPath().getName());
      if (!Files.exists(copy)) {
        any = true;
        AtomicFile.write(
            copy,
            partial -> {
              try (InputStream in = files.open(file.getPath())) {
                Files.copy(in, partial);
              }
            });
      }
    }
    return any;
  }

  public void delete(String address) throws IOException {
    files.delete(path(address), true);
  }

  Configuration settings() {
    return settings;
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
