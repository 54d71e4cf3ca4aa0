package org.triptych.runner.shell;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.triptych.data.FileChecksum;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/**
 * The one folder in which commands run. Before each, only what differs from its own view of the
 * experiment's folder is copied or deleted.
 */
public final class WorkingFolder {
  private final Path folder;
  private final Map<String, FileTime> dates = new HashMap<>();
  private NavigableMap<String, String> content = new TreeMap<>();

  public WorkingFolder(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  public Path path() {
    return folder;
  }

  /** Makes the folder hold what the view does, and nothing else. */
  public void show(FolderView view) throws IOException, InterruptedException {
    for (Map.Entry<String, String> there : content.descendingMap().entrySet()) {
      if (!there.getValue().equals(view.content().get(there.getKey()))) {
        Folders.delete(folder.resolve(there.getKey()));
      }
    }
    for (Map.Entry<String, String> wanted : view.content().entrySet()) {
      Path place = folder.resolve(wanted.getKey());
      String state = wanted.getValue();
      if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
        continue;
      }
      if (state.equals(FolderView.FOLDER)) {
        Files.createDirectory(place);
      } else if (state.startsWith(FolderView.LINK)) {
        Files.createSymbolicLink(place, Path.of(state.substring(FolderView.LINK.length())));
      } else {
        Disk.copy(view.source(wanted.getKey()), place);
      }
    }
    content = scan();
    dates.clear();
    for (Map.Entry<String, String> wanted : view.content().entrySet()) {
      if (!wanted.getValue().equals(content.get(wanted.getKey()))) {
        throw new ServiceException(view.source(wanted.getKey()) + " changed during the run");
      }
      if (FolderView.isFile(wanted.getValue())) {
        dates.put(wanted.getKey(), Files.getLastModifiedTime(folder.resolve(wanted.getKey())));
      }
    }
  }

  /**
   * By path, what became of all that the last command wrote or deleted. The files that it wrote
   * move into {@code kept}, which costs nothing if no later step needs them.
   */
  public SortedMap<String, String> takeChanges(Path kept) throws IOException {
    NavigableMap<String, String> before = content;
    content = scan();
    SortedMap<String, String> changes = new TreeMap<>();
    before.keySet().stream()
        .filter(name -> !content.containsKey(name))
        .forEach(name -> changes.put(name, FolderView.DELETED));
    for (Map.Entry<String, String> now : content.entrySet()) {
      Path place = folder.resolve(now.getKey());
      boolean file = FolderView.isFile(now.getValue());
      boolean written =
          !now.getValue().equals(before.get(now.getKey()))
              || (file
                  && !Objects.equals(dates.get(now.getKey()), Files.getLastModifiedTime(place)));
      // Python's caches hold dates, so they would differ after every run.
      if (written && !("/" + now.getKey() + "/").contains("/__pycache__/")) {
        changes.put(now.getKey(), now.getValue());
        if (file) {
          Path moved = kept.resolve(now.getKey());
          Files.createDirectories(requireNonNull(moved.getParent()));
          Files.move(place, moved);
        }
      }
    }
    return changes;
  }

  private NavigableMap<String, String> scan() throws IOException {
    NavigableMap<String, String> found = new TreeMap<>();
    scan(Files.createDirectories(folder), found);
    return found;
  }

  private void scan(Path inside, Map<String, String> found) throws IOException {
    Folders.open(inside);
    for (Path entry : Folders.list(inside)) {
      String name = folder.relativize(entry).toString();
      if (Files.isSymbolicLink(entry)) {
        found.put(name, FolderView.LINK + Files.readSymbolicLink(entry));
      } else if (Files.isDirectory(entry)) {
        found.put(name, FolderView.FOLDER);
        scan(entry, found);
      } else if (Files.isRegularFile(entry)) {
        Folders.open(entry);
        found.put(name, FileChecksum.withMode(entry));
      } else {
        // A pipe or a socket means nothing once its processes have ended.
        Files.delete(entry);
      }
    }
  }
}
