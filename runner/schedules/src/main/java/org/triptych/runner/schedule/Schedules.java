package org.triptych.runner.schedule;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.documents.Documents;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.stack.StandingServices;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** The schedules' files under the home. */
public record Schedules(Installation installation) {
  public Path folder(String name) throws IOException {
    InputException.require(
        name.matches("[A-Za-z0-9][\\w-]{0,39}"),
        "a schedule's name has up to 40 letters, digits, - and _, unlike \"" + name + "\"");
    return installation.engineFolder("schedules").resolve(name);
  }

  public List<Schedule> all() throws IOException {
    return Folders.list(installation.home().resolve("schedules")).stream()
        .map(folder -> folder.resolve("schedule.json"))
        .filter(Files::exists)
        .map(file -> Documents.readStored(file, Schedule.class, Schedule.FORMAT))
        .toList();
  }

  public Schedule get(String name) throws IOException {
    List<Schedule> all = all();
    return all.stream()
        .filter(schedule -> schedule.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    Spelling.unknown("schedule", name, all.stream().map(Schedule::name).toList())));
  }

  /**
   * Starts the Oozie that fires the schedules, unless it runs. Each first gets this installation's
   * workflow, which Oozie reads anew for every slot, so one of an earlier release simply goes on.
   */
  public void startOozie() throws IOException, InterruptedException {
    StandingServices services = new StandingServices(installation);
    if (services.oozie().isEmpty()) {
      for (Schedule schedule : all()) {
        installWorkflow(schedule);
      }
    }
    services.start(false);
  }

  void installWorkflow(Schedule schedule) throws IOException {
    Path app = folder(schedule.name()).resolve("app");
    Folders.copy(installation.root().resolve("workflows/schedule"), app);
    for (Path jar : installation.build().classPath(Build.COMMAND_LINE)) {
      if (jar.endsWith("triptych-services.jar") || jar.endsWith("triptych-system.jar")) {
        AtomicFile.write(
            app.resolve("lib").resolve(jar.getFileName()), partial -> Files.copy(jar, partial));
      }
    }
    Files.writeString(app.resolve("root"), installation.root().toString());
  }

  void save(Schedule schedule) throws IOException {
    Documents.write(folder(schedule.name()).resolve("schedule.json"), schedule);
  }

  /** Changes the schedule as it is stored now, since slots and commands write it side by side. */
  void update(String name, UnaryOperator<Schedule> change) throws IOException {
    try (FileChannel alone = lock(name, "schedule.lock")) {
      save(change.apply(get(name)));
    }
  }

  /** Waits for the lock. Closing the channel releases it, as does the holder's death. */
  FileChannel lock(String name, String file) throws IOException {
    FileChannel channel =
        FileChannel.open(
            folder(name).resolve(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    channel.lock();
    return channel;
  }

  /** In the order in which they started. */
  public List<Slot> slots(String name) throws IOException {
    return Folders.list(folder(name).resolve("slots")).stream()
        .filter(file -> file.toString().endsWith(".json"))
        .map(file -> Documents.readStored(file, Slot.class, Slot.FORMAT))
        .sorted(
            Comparator.comparing(Slot::started)
                .thenComparingInt(Slot::slot)
                .thenComparingInt(Slot::attempt))
        .toList();
  }

  Path file(Slot slot, String extension) throws IOException {
    return folder(slot.schedule())
        .resolve("slots/" + slot.slot() + "-" + slot.attempt() + extension);
  }

  /** The slot's log, which only its owner can read. */
  Path log(Slot slot) throws IOException {
    Path log = file(slot, ".log");
    return Files.exists(log)
        ? log
        : Files.createFile(
            log,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
  }

  void save(Slot slot) throws IOException {
    Documents.write(file(slot, ".json"), slot);
  }

  /** The ids of the runs that schedules compare with. */
  public Set<String> baselines() throws IOException {
    return all().stream()
        .flatMap(schedule -> Stream.ofNullable(schedule.baseline()))
        .collect(Collectors.toSet());
  }
}
