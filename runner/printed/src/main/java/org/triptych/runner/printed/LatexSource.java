package org.triptych.runner.printed;

/** A place in LaTeX source, from which commands and their arguments are taken. */
final class LatexSource {
  private final String text;
  private int at;

  LatexSource(String text) {
    this.text = text;
  }

  boolean hasMore() {
    return at < text.length();
  }

  int place() {
    return at;
  }

  void moveTo(int place) {
    at = place;
  }

  char next() {
    return text.charAt(at++);
  }

  boolean skip(String expected) {
    boolean there = text.startsWith(expected, at);
    at += there ? expected.length() : 0;
    return there;
  }

  private boolean comes(char sign) {
    int ahead = at;
    while (ahead < text.length() && Character.isWhitespace(text.charAt(ahead))) {
      ahead++;
    }
    boolean comes = ahead < text.length() && text.charAt(ahead) == sign;
    at = comes ? ahead : at;
    return comes;
  }

  /** The name of the command whose backslash was just read. */
  String name() {
    int start = at;
    while (hasMore() && Character.isLetter(text.charAt(at)) && text.charAt(at) < 128) {
      at++;
    }
    at += at == start && hasMore() ? 1 : 0;
    return text.substring(start, at);
  }

  boolean hasArgument() {
    return text.startsWith("{", at) && !text.startsWith("{}", at);
  }

  /** A group without its braces, or else one command or character. */
  String argument() {
    if (comes('{')) {
      return enclosed('}');
    }
    return !hasMore() ? "" : skip("\\") ? "\\" + name() : String.valueOf(next());
  }

  /** Passes over arguments in square brackets. */
  void options() {
    while (text.startsWith("[", at)) {
      enclosed(']');
    }
  }

  private String enclosed(char closing) {
    int start = ++at;
    for (int depth = 0; hasMore(); ) {
      char next = next();
      if (next == closing && depth == 0) {
        return text.substring(start, at - 1);
      }
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
      at += next == '\\' && hasMore() ? 1 : 0;
    }
    return text.substring(start);
  }
}
