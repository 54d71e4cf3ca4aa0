package org.triptych.runner.printed;

import java.util.function.Supplier;

/** One of a file's tables, not yet read in full. */
record FoundTable(String caption, Supplier<PrintedTable> table) {}
