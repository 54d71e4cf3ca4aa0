package org.triptych.data;

import java.io.IOException;
import java.io.Writer;

/**
 * Makes a data set's main file from its published files. Implementations are found with {@link
 * java.util.ServiceLoader}. The same files must give the same text, in whatever order they come.
 */
public interface Derivation {
  /** What the catalogue's {@code derivation} calls it. */
  String name();

  void derive(PublishedFiles files, Writer out) throws IOException;

  /** The checked files of a set's downloads; of a tree, those that count. */
  interface PublishedFiles {
    void forEach(Visitor visitor) throws IOException;
  }

  /** Receives one file, with its path below the top of its tree. */
  interface Visitor {
    void visit(String path, byte[] bytes) throws IOException;
  }
}
