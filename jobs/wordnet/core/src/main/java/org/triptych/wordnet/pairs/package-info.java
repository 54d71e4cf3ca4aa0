/** Pairs of words or sentences to score for similarity, with or without the scores of people. */
package org.triptych.wordnet.pairs;
