package org.triptych.runner.experiment;

import java.util.Collection;
import java.util.List;
import org.triptych.documents.Places;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;

/** A fault in an experiment, with the keys that lead to it in its file. */
final class FileFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<?> path;

  FileFault(String problem, Object... path) {
    super(problem, new InputException(problem));
    this.path = List.of(path);
  }

  static void unless(boolean condition, String problem, Object... path) {
    if (!condition) {
      throw new FileFault(problem, path);
    }
  }

  static void unlessKnown(String what, String word, Collection<String> known, Object... path) {
    if (!known.contains(word)) {
      throw new FileFault(Spelling.unknown(what, word, known), path);
    }
  }

  InputException in(Source file) {
    return new Places(file).fault(path, String.valueOf(getMessage()));
  }
}
