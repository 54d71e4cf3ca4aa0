package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.triptych.data.FileChecksum;
import org.triptych.formats.Checksums;
import org.triptych.system.Folders;

/** A folder in which Python or R looks for packages. It need not exist. */
record Library(Path folder) {
  /** Differs whenever a package is installed, removed or built again. */
  String checksum() throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path entry : entries()) {
      listing.append(entry.getFileName());
      for (Path file : List.of(description(entry), entry.resolve("RECORD"))) {
        listing.append(isFile(file) ? FileChecksum.of(file) : "");
      }
      if (entry.toString().endsWith(".pth") && isFile(entry)) {
        listing.append(FileChecksum.of(entry));
      }
    }
    return Checksums.sha256(listing.toString());
  }

  /** By name, the version of each package. */
  Map<String, String> versions() throws IOException {
    Map<String, String> versions = new TreeMap<>();
    for (Path entry : entries()) {
      if (isFile(description(entry))) {
        String text = Files.readString(description(entry), ISO_8859_1);
        // R's base packages only repeat its own version.
        field(text, "Name|Package")
            .filter(any -> !field(text, "Priority").equals(Optional.of("base")))
            .ifPresent(name -> versions.put(name, field(text, "Version").orElse("unknown")));
      }
    }
    return versions;
  }

  private List<Path> entries() throws IOException {
    return Files.isReadable(folder)
        ? Folders.list(folder).stream().filter(entry -> !entry.endsWith("__pycache__")).toList()
        : List.of();
  }

  /** The file with a package's name and version, as pip, setuptools or R leaves it. */
  private static Path description(Path entry) {
    String name = entry.toString();
    if (name.endsWith(".egg-info")) {
      return Files.isDirectory(entry) ? entry.resolve("PKG-INFO") : entry;
    }
    return entry.resolve(name.endsWith(".dist-info") ? "METADATA" : "DESCRIPTION");
  }

  private static boolean isFile(Path file) {
    return Files.isRegularFile(file) && Files.isReadable(file);
  }

  private static Optional<String> field(String text, String key) {
    Matcher field = Pattern.compile("(?m)^(?:" + key + "):[ \\t]*(\\S+)").matcher(text);
    return field.find() ? Optional.of(field.group(1)) : Optional.empty();
  }
}
