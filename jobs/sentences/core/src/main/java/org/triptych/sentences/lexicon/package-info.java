/** What every dictionary of word meanings offers. */
package org.triptych.sentences.lexicon;
