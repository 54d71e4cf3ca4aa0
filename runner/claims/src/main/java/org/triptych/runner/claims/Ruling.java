package org.triptych.runner.claims;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Reason;

/** A verdict with its grounds. The first note is the one that decided it. */
record Ruling(Verdict verdict, Optional<Reason> reason, List<String> notes) {

  static Ruling decided(Verdict verdict, String note) {
    return new Ruling(verdict, Optional.empty(), List.of(note));
  }

  static Ruling undecided(Reason reason, String note) {
    return new Ruling(Verdict.NOT_COMPARABLE, Optional.of(reason), List.of(note));
  }

  Ruling noting(Stream<String> more) {
    return new Ruling(verdict, reason, Stream.concat(notes.stream(), more).distinct().toList());
  }
}
