package org.triptych.sentences.cli;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.triptych.sentences.matching.Method;
import picocli.CommandLine.Option;

/** The {@code --method} option. */
final class MethodOption {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      description =
          "neural, a small language model; tuned, which compares words; hybrid, the mean of those"
              + " two; or paper. Default: the best that the input allows.")
  private @Nullable Method method;

  Optional<Method> given() {
    return Optional.ofNullable(method);
  }

  /** The method given, or else the best, which {@code notes} is told of. */
  Method or(BestMethod best, Consumer<String> notes) {
    if (method != null) {
      return method;
    }
    notes.accept(best.note());
    return best.method();
  }
}
