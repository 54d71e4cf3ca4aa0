package org.triptych.formats;

import java.util.Collection;

/**
 * A column of results, with what it is for.
 *
 * @param of the measured column that it belongs to, the parameter of a setting, or which of {@link
 *     #DATA}, {@link #TOPOLOGY} and {@link #REUSED_FROM} a provenance is; else empty
 */
public record Column(String name, Role role, String of) {
  public static final String DATA = "data";
  public static final String TOPOLOGY = "topology";

  /** The date of a timing that an earlier run measured. */
  public static final String REUSED_FROM = "reused_from";

  /** What a column is for. The last three are those that a run adds to a step's table. */
  public enum Role {
    /** Says what a row measures. */
    KEY,
    /** Tells the samples of one measurement apart. */
    REPEAT,
    MEASURED,
    /** The standard deviation of a measured column. */
    SPREAD,
    /** The distance from a measured column to the ends of its 95% interval. */
    HALF_INTERVAL,
    /** What a model expects for a measured column. */
    PREDICTED,
    /** The paper's figure for a measured column. */
    PUBLISHED,
    /** The value of a swept parameter. */
    SETTING,
    /** What made the row. */
    PROVENANCE
  }

  public Column(String name, Role role) {
    this(name, role, "");
  }

  public static Column provenance(String which) {
    return new Column(which, Role.PROVENANCE, which);
  }

  /** Whether the run added it to the step's table. */
  public boolean isAdded() {
    return role == Role.PUBLISHED || role == Role.SETTING || role == Role.PROVENANCE;
  }

  /** Whether it says which row this is. */
  public boolean namesRows() {
    return role == Role.KEY || role == Role.REPEAT || role == Role.SETTING;
  }

  /** The same under another name, if a column of the user's has this one. */
  public Column avoiding(Collection<String> taken) {
    return taken.contains(name) ? new Column("triptych_" + name, role, of).avoiding(taken) : this;
  }

  /** A name for people, as in {@code one process (s)}. */
  public static String heading(String name) {
    return name.replaceFirst("_(m?s)$", " ($1)").replace('_', ' ');
  }
}
