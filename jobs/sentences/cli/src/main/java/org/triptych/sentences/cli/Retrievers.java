package org.triptych.sentences.cli;

import java.util.Map;
import java.util.Optional;
import org.triptych.formats.InputException;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.Retriever;

/** The retriever of each method that one corpus allows. */
record Retrievers(Map<Method, Retriever> ready, BestMethod best) {
  Retriever by(Method method) {
    return Optional.ofNullable(ready.get(method))
        .orElseThrow(
            () ->
                new InputException(
                    "this index has no vectors, so choose another method, or make it again with"
                        + " 'sentences index --method neural'"));
  }

  /** The number of sentences. */
  int size() {
    return by(Method.PAPER).index().ids().size();
  }
}
