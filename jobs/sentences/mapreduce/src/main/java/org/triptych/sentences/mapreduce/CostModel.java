package org.triptych.sentences.mapreduce;

/**
 * Predicts a cluster's time. One node is the master; the others share the maps, and the busiest of
 * them decides.
 *
 * @param threads how many maps a worker runs at once as fast as it runs one
 */
record CostModel(double secondsPerSentence, int maps, int threads) {
  double seconds(double fixedSeconds, int sentences, int nodes) {
    double waves = Math.ceil((double) maps / ((nodes - 1) * threads));
    return fixedSeconds + waves * sentences / maps * secondsPerSentence;
  }
}
