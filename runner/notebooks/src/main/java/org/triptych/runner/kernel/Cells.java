package org.triptych.runner.kernel;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import jdk.jshell.UnresolvedReferenceException;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;

/** Runs a notebook's cells one after another in one JShell, and completes their code. */
final class Cells {
  private final CellThread thread;
  private final JShell shell;
  private final SourceCodeAnalysis analysis;

  /** {@code meanwhile} is called many times a second while a cell runs. */
  Cells(Runnable meanwhile) {
    thread = new CellThread(meanwhile);
    shell = JShell.builder().executionEngine(thread, null).build();
    analysis = shell.sourceCodeAnalysis();
    Stream.of(
            "io",
            "math",
            "nio.file",
            "time",
            "util",
            "util.concurrent",
            "util.function",
            "util.regex",
            "util.stream")
        .forEach(name -> shell.eval("import java." + name + ".*;"));
  }

  /** Returns the value of the expression that ends the cell, if one does. */
  Optional<Object> run(String cell) throws CellFailure {
    thread.interrupted = false;
    Optional<Object> value = Optional.empty();
    for (String rest = cell; ; ) {
      CompletionInfo next = analysis.analyzeCompletion(rest);
      if (next.completeness() == SourceCodeAnalysis.Completeness.EMPTY) {
        return value;
      }
      // The compiler says best what an unfinished statement lacks.
      boolean whole = next.completeness().isComplete();
      value = evaluate(whole ? next.source() : rest);
      rest = whole ? next.remaining() : "";
    }
  }

  private Optional<Object> evaluate(String statement) throws CellFailure {
    if (thread.interrupted) {
      throw CellFailure.interrupted(true);
    }
    thread.value = Optional.empty();
    thread.failure = Optional.empty();
    List<SnippetEvent> events =
        shell.eval(statement).stream().filter(event -> event.causeSnippet() == null).toList();
    if (thread.failure.isPresent()) {
      throw thread.failure.get();
    }
    for (SnippetEvent event : events) {
      if (event.exception() instanceof UnresolvedReferenceException unresolved) {
        throw notCompiled(unresolved.getSnippet());
      }
      if (!event.status().isDefined()) {
        throw notCompiled(event.snippet());
      }
      if (event.exception() != null) {
        throw CellFailure.of(event.exception());
      }
    }
    return thread.value.filter(
        any -> events.stream().map(event -> event.snippet().subKind()).anyMatch(Cells::hasAValue));
  }

  private static boolean hasAValue(Snippet.SubKind kind) {
    return kind == Snippet.SubKind.VAR_VALUE_SUBKIND
        || kind == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
        || kind == Snippet.SubKind.OTHER_EXPRESSION_SUBKIND;
  }

  private CellFailure notCompiled(Snippet snippet) {
    Stream<String> lacking =
        snippet instanceof DeclarationSnippet declaration
            ? shell.unresolvedDependencies(declaration).map(name -> name + " is not declared")
            : Stream.empty();
    return new CellFailure(
        "Compile error",
        Stream.concat(
                shell
                    .diagnostics(snippet)
                    .filter(Diag::isError)
                    .map(fault -> marked(snippet.source(), fault)),
                lacking)
            .collect(Collectors.joining("\n")));
  }

  /** The compiler's message, above the line that it is about. */
  private static String marked(String source, Diag fault) {
    int at = (int) Math.max(0, Math.min(fault.getPosition(), source.length()));
    int start = source.lastIndexOf('\n', at - 1) + 1;
    return fault.getMessage(Locale.ROOT).replaceAll("\n *location: class *$", "")
        + "\n"
        + source.substring(start).lines().findFirst().orElse("")
        + "\n"
        + " ".repeat(at - start)
        + "^";
  }

  void interrupt() {
    thread.interrupted = true;
  }

  /** Jupyter counts {@code cursor} in code points. */
  ReplacementOptions complete(String cell, int cursor) {
    String typed = statementBefore(cell, cursor);
    int[] anchor = {typed.length()};
    List<String> words =
        analysis.completionSuggestions(typed, typed.length(), anchor).stream()
            .map(SourceCodeAnalysis.Suggestion::continuation)
            .distinct()
            .toList();
    return new ReplacementOptions(
        words, cursor - typed.codePointCount(anchor[0], typed.length()), cursor);
  }

  /** Those of the method or variable at the cursor, one to a line. */
  String signatures(String cell, int cursor) {
    String typed = statementBefore(cell, cursor);
    return analysis.documentation(typed, typed.length(), false).stream()
        .map(SourceCodeAnalysis.Documentation::signature)
        .collect(Collectors.joining("\n"));
  }

  private String statementBefore(String cell, int cursor) {
    String rest = cell.substring(0, cell.offsetByCodePoints(0, cursor));
    for (CompletionInfo next = analysis.analyzeCompletion(rest);
        next.completeness().isComplete() && !next.remaining().isBlank();
        next = analysis.analyzeCompletion(rest)) {
      rest = next.remaining();
    }
    return rest;
  }
}
