package org.triptych.wordnet.store;

/** One value in a row. */
public record Cell(String family, String qualifier, String value) {}
