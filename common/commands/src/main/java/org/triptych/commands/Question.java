package org.triptych.commands;

import java.util.function.Consumer;
import org.triptych.formats.ResultTable;

/** What a command and its route both take, as picocli options. None of them names a file. */
public interface Question<T> {
  /**
   * The rows that answer it. {@code notes} is told what the command would print on standard error.
   */
  ResultTable answer(T loaded, Consumer<String> notes);

  /** Roughly how many rows that would be, so that a server can refuse before it starts. */
  long size(T loaded);
}
