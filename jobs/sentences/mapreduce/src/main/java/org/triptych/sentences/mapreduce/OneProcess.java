package org.triptych.sentences.mapreduce;

import java.util.List;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.lexicon.Lexicon;

/** The same search as the two passes, on one thread and with no Hadoop. */
record OneProcess(Lexicon lexicon, Scorer scorer, int top) {
  OneProcess(Lexicon lexicon, Kernel.Kind kernel, int top) {
    this(lexicon, new Scorer(kernel, false), top);
  }

  List<Scored> run(List<String> queries, List<String> sentences) {
    return Scored.best(scorer.scores(lexicon, queries, sentences), top);
  }
}
