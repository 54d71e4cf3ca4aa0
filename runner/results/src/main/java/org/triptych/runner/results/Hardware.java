package org.triptych.runner.results;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.triptych.system.Folders;

/** The machine on which the runner ran. */
public record Hardware(String processor, int cores, long memoryMb, String system) {
  public static Hardware current() throws IOException {
    Path details = Path.of("/proc/cpuinfo");
    String processor =
        (Files.exists(details) ? Files.readAllLines(details) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    return new Hardware(
        processor,
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20,
        System.getProperty("os.name") + " " + System.getProperty("os.arch"));
  }

  /** Hardware threads that share a core count once, where the system says which do. */
  public static int physicalCores() throws IOException {
    Set<String> cores = new HashSet<>();
    for (Path processor : Folders.list(Path.of("/sys/devices/system/cpu"))) {
      Path siblings = processor.resolve("topology/thread_siblings_list");
      if (Files.exists(siblings)) {
        cores.add(Files.readString(siblings));
      }
    }
    return Math.min(
        cores.isEmpty() ? Integer.MAX_VALUE : cores.size(),
        Runtime.getRuntime().availableProcessors());
  }

  public String describe() {
    return processor + ", " + cores + " cores, " + Math.round(memoryMb / 1024.0) + " GB, " + system;
  }

  /**
   * The memory that programs could take without swapping; all of it, where the system does not say.
   */
  public static long availableMemoryMb() throws IOException {
    Path details = Path.of("/proc/meminfo");
    return (Files.exists(details) ? Files.readAllLines(details) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("MemAvailable:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
            .findFirst()
            .orElse(current().memoryMb());
  }
}
