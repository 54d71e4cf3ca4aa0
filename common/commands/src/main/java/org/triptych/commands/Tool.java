package org.triptych.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a paper offers to {@code triptych serve}. Its picocli options become that command's. */
public interface Tool<T> {
  /** The option that names what is served, without its dashes. */
  String name();

  /** The file or folder that the user named, if any. */
  Optional<Path> source();

  /** Loads a copy of that, which is deleted afterwards. Threads share what this returns. */
  T load(Path copy, CommonOptions common, TextFiles files) throws IOException;

  /** What was loaded, in a few words. */
  String describe(T loaded);

  List<Route<T>> routes();
}
