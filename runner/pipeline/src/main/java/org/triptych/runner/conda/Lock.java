package org.triptych.runner.conda;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.Checksums;
import org.triptych.formats.Source;
import org.triptych.system.Folders;

/**
 * The very builds that an environment holds, as conda's explicit list. What pip added stands in
 * comments.
 */
public record Lock(List<String> lines) {
  private static final String PLATFORM = "# platform: ";
  private static final String PIP = "# pip: ";
  private static final Pattern SECRETS = Pattern.compile("(?<=://)[^/]*@|/t/[^/]+(?=/)");
  private static final Pattern DISTRIBUTION = Pattern.compile("(.+?)-(.+)\\.dist-info");

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Build(
      String name, String url, @Nullable String md5, List<String> depends, List<String> files) {}

  /** From the records that every one of the tools leaves in an environment. */
  static Lock of(Path prefix) throws IOException {
    Map<String, Build> builds = new TreeMap<>();
    for (Path file : Folders.list(prefix.resolve("conda-meta"))) {
      if (file.toString().endsWith(".json")) {
        Build build = Documents.read(Source.of(file), Build.class);
        builds.put(build.name, build);
      }
    }
    List<String> lines = new ArrayList<>(List.of(PLATFORM + platform(), "@EXPLICIT"));
    Set<String> listed = new HashSet<>();
    builds.keySet().forEach(name -> add(name, builds, listed, lines));
    Set<String> condas =
        builds.values().stream()
            .flatMap(build -> build.files.stream())
            .filter(file -> file.endsWith(".dist-info/METADATA"))
            .map(file -> file.replaceFirst(".*/([^/]+)/METADATA", "$1"))
            .collect(Collectors.toSet());
    for (Path entry : packages(prefix)) {
      Matcher named = DISTRIBUTION.matcher(entry.getFileName().toString());
      if (named.matches() && !condas.contains(named.group())) {
        lines.add(PIP + named.group(1) + "==" + named.group(2));
      }
    }
    return new Lock(lines.stream().distinct().toList());
  }

  /** Each comes after those that it needs, which is the order in which they are installed. */
  private static void add(
      String name, Map<String, Build> builds, Set<String> listed, List<String> lines) {
    Build build = builds.get(name);
    if (build != null && listed.add(name)) {
      build.depends.stream()
          .map(needed -> needed.split("[ <>=!~\\[]")[0])
          .sorted()
          .forEach(needed -> add(needed, builds, listed, lines));
      lines.add(
          SECRETS.matcher(build.url).replaceAll("")
              + (build.md5 == null || build.md5.isEmpty() ? "" : "#" + build.md5));
    }
  }

  /** The entries of the folders in which Python and R keep their packages. */
  static List<Path> packages(Path prefix) throws IOException {
    List<Path> all = new ArrayList<>(Folders.list(prefix.resolve("lib/R/library")));
    for (Path folder : Folders.list(prefix.resolve("lib"))) {
      all.addAll(Folders.list(folder.resolve("site-packages")));
    }
    return all.stream().filter(entry -> !entry.endsWith("__pycache__")).toList();
  }

  static String platform() {
    boolean mac = System.getProperty("os.name").startsWith("Mac");
    String processor = System.getProperty("os.arch");
    return (mac ? "osx-" : "linux-")
        + (processor.matches("amd64|x86_64") ? "64" : mac ? "arm64" : processor);
  }

  /** Builds for another kind of machine do not run here. */
  public boolean fitsThisMachine() {
    return lines.contains(PLATFORM + platform());
  }

  /** The lock may come from anyone, so only a name and a version get through. */
  List<String> pins() {
    return lines.stream()
        .filter(line -> line.matches(PIP + "\\w[\\w.-]*==[\\w.+!-]+"))
        .map(line -> line.substring(PIP.length()))
        .toList();
  }

  /** Where its packages come from. */
  public List<String> channels() {
    return lines.stream()
        .filter(line -> line.contains("://"))
        .map(line -> line.replaceFirst("/[^/]*/[^/]*$", ""))
        .distinct()
        .toList();
  }

  public String checksum() {
    return Checksums.sha256(String.join("\n", lines));
  }
}
