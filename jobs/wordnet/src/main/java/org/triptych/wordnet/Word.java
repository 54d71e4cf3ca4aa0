package org.triptych.wordnet;

/** A lemma in one language, such as {@code jpn}. One lemma has an id for each part of speech. */
public record Word(long id, String language, String lemma) {}
