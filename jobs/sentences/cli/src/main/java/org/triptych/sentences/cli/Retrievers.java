package org.triptych.sentences.cli;

import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;

/** The retriever of each method for one corpus. */
interface Retrievers {
  Retriever by(Method method);

  /** The number of sentences. */
  int size();
}
