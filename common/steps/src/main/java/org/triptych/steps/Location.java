package org.triptych.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;

/** A file or folder on any of Hadoop's file systems. */
public record Location(Path path) {
  private static final Configuration SITE = siteSettings();

  public Location(String uri) {
    this(new Path(uri));
  }

  /** A copy of Hadoop's settings, with any that the launcher adds. */
  public static Configuration hadoopSettings() {
    return new Configuration(SITE);
  }

  /** Those of these files that exist: a run may lack its optional data. */
  public static Map<String, Location> present(Map<String, Location> files) throws IOException {
    Map<String, Location> present = new LinkedHashMap<>();
    for (Map.Entry<String, Location> file : files.entrySet()) {
      if (file.getValue().exists()) {
        present.put(file.getKey(), file.getValue());
      }
    }
    return present;
  }

  private static Configuration siteSettings() {
    Configuration settings = new Configuration();
    // Oozie hands a Java action its settings in a file. These name the Java of the jobs that it
    // starts.
    String action = System.getProperty("oozie.action.conf.xml");
    if (action != null) {
      Configuration given = new Configuration(false);
      given.addResource(new Path("file://" + action));
      given
          .getValByRegex("^(yarn\\.app\\.mapreduce\\.am|mapreduce\\.(map|reduce))\\.env$")
          .forEach(settings::set);
    }
    settings.size(); // Loads the files once; copies then share the result.
    return settings;
  }

  public Location resolve(String child) {
    return new Location(new Path(path, child));
  }

  public boolean exists() throws IOException {
    return files().exists(path);
  }

  public boolean isFolder() throws IOException {
    return files().getFileStatus(path).isDirectory();
  }

  /** The entries of this folder by name, without Hadoop's markers and checksum files. */
  public List<Location> list() throws IOException {
    return Arrays.stream(files().listStatus(path))
        .map(FileStatus::getPath)
        .filter(entry -> !entry.getName().matches("[._].*"))
        .sorted()
        .map(Location::new)
        .toList();
  }

  public void delete() throws IOException {
    files().delete(path, true);
  }

  public Source source() {
    return new Source(toString(), () -> files().open(path), UTF_8);
  }

  public OutputStream create() throws IOException {
    return files().create(path, true);
  }

  public Writer writer() throws IOException {
    return new BufferedWriter(new OutputStreamWriter(create(), UTF_8), 1 << 16);
  }

  public void write(String text) throws IOException {
    try (Writer writer = writer()) {
      writer.write(text);
    }
  }

  /** Nobody sees the file before it is whole. */
  public void writeAtOnce(String text) throws IOException {
    Location partial = new Location(new Path(path.getParent(), "." + path.getName()));
    partial.write(text);
    if (!files().rename(partial.path, path)) {
      throw new IOException("could not rename " + partial);
    }
  }

  /** Makes an empty file, and returns whether this caller was the first to. */
  boolean claim() throws IOException {
    try {
      files().create(path, false).close();
      return true;
    } catch (IOException e) {
      if (exists()) {
        return false;
      }
      throw e;
    }
  }

  public void write(ResultTable table) throws IOException {
    try (Writer writer = writer()) {
      table.write(writer);
    }
  }

  /** A decompressed copy in a local folder, for libraries that open files themselves. */
  public java.nio.file.Path copyTo(java.nio.file.Path file) throws IOException {
    try (InputStream in = source().bytes()) {
      Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
    }
    return file;
  }

  private FileSystem files() throws IOException {
    FileSystem files = path.getFileSystem(SITE);
    return files instanceof LocalFileSystem local ? local.getRawFileSystem() : files;
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
