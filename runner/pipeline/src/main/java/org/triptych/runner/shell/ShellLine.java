package org.triptych.runner.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text for bash, read just far enough to find its words and where its commands end. */
public final class ShellLine {
  private static final Pattern OPERATOR =
      Pattern.compile("&&|\\|\\||\\|&?|;;?&?|&>>?|<<<|<<-?|>[>|&]?|<[&>]?|[&\\n]");
  private static final Set<String> OPENERS =
      Set.of(
          "if", "elif", "then", "else", "while", "until", "do", "{", "time", "for", "select",
          "case");

  /**
   * Commands whose status is an answer and no failure, and the ends of blocks that may hold such.
   */
  private static final Pattern QUESTION =
      Pattern.compile(
          "[!}]|\\[\\[?|test|false|[efpz]?grep|cmp|diff|command|type|which|hash|read|fi|done|esac");

  private static final String TESTED = " || triptych_tested $? \"${PIPESTATUS[@]}\" ";

  private final String text;
  private final List<Word> words = new ArrayList<>();
  private final NavigableMap<Integer, String> additions = new TreeMap<>();
  private final List<String> hereDocuments = new ArrayList<>();
  private boolean sawPipe;
  private int at;

  /**
   * A word without its quotes. What a command would put into it is {@code *}.
   *
   * @param startsCommand whether it stands where a program's name does
   */
  public record Word(String text, boolean startsCommand) {}

  public ShellLine(String text) {
    this.text = text;
    while (at < text.length()) {
      new Commands().read();
    }
  }

  /** All words at any depth, but for the files that output is redirected to. */
  public List<Word> words() {
    return words;
  }

  /** The text with the calls that {@code strict.bash} needs where bash itself tells it nothing. */
  String guarded() {
    StringBuilder guarded = new StringBuilder(text);
    additions.descendingMap().forEach(guarded::insert);
    return guarded.toString();
  }

  /** The commands up to a closing bracket or the end. */
  private final class Commands {
    private boolean starts = true;
    private boolean inTest;
    private boolean loopTests;
    private boolean sawQuestion;
    private boolean chained;
    private boolean chainAsks;
    private int openCases;
    private int negatedFrom = -1;
    private int commandEnd;
    private String operator = "";

    void read() {
      while (at < text.length()) {
        char next = text.charAt(at);
        Matcher match = OPERATOR.matcher(text).region(at, text.length());
        if (next == ' ' || next == '\t' || text.startsWith("\\\n", at)) {
          at += next == '\\' ? 2 : 1;
        } else if (next == '#') {
          at = endOf("\n", at);
        } else if (inTest && ";&|<>()\n".indexOf(next) >= 0) {
          at++;
        } else if (next == ')') {
          at++;
          endChain();
          if (openCases == 0) {
            return;
          }
          starts = true;
        } else if (next == '(' && (openCases == 0 || !isCasePattern())) {
          sawQuestion |= text.startsWith("((", at);
          brackets();
          commandEnd = at;
          operator = "";
        } else if (match.lookingAt()) {
          operator(match.group());
        } else if (next == '(') {
          at++;
        } else {
          word();
        }
      }
    }

    private boolean isCasePattern() {
      return text.substring(0, at).stripTrailing().matches("(?s).*(;;|\\sin)");
    }

    private void operator(String symbol) {
      boolean goesOn = operator.equals("&&") || operator.startsWith("|");
      if (symbol.equals("&&")) {
        chained = true;
        chainAsks = sawQuestion;
      } else if (symbol.matches("[;&\n]+") && !goesOn) {
        chained &= !symbol.equals("&");
        endChain();
      }
      operator = goesOn && symbol.equals("\n") ? operator : symbol;
      sawPipe |= symbol.equals("|") || symbol.equals("|&");
      if (symbol.equals("&&") || symbol.equals("||")) {
        guardTest();
      }
      at += symbol.length();
      if (symbol.equals("&")) {
        additions.put(at, " triptych_started;");
      } else if (symbol.equals("\n")) {
        readHereDocuments();
      }
      starts |= !symbol.contains("<") && !symbol.contains(">");
    }

    /** Bash goes on after {@code a && b} when a fails. That is right only if a is a question. */
    private void endChain() {
      if (chained && !chainAsks && !text.contains("PIPESTATUS")) {
        additions.put(commandEnd, "; triptych_ended $?");
      }
      chained = false;
      sawQuestion = false;
    }

    /** A closed pipe must not decide a condition. A line that reads the statuses is left alone. */
    private void guardTest() {
      if (sawPipe && !text.contains("PIPESTATUS")) {
        additions.merge(
            commandEnd, TESTED + (negatedFrom < 0 ? "" : "; }"), (ended, tested) -> tested + ended);
        if (negatedFrom >= 0) {
          additions.put(negatedFrom, " {");
        }
      }
      negatedFrom = -1;
    }

    private void word() {
      int from = at;
      String word = readWord();
      String typed = text.substring(from, at);
      boolean redirected = operator.contains("<") || operator.contains(">");
      if (starts && !redirected) {
        keyword(typed);
      }
      if (operator.equals("<<") || operator.equals("<<-")) {
        hereDocuments.add(word);
      } else if (!operator.contains(">")) {
        words.add(new Word(word, starts && !redirected));
      }
      inTest &= !typed.equals("]]");
      starts &=
          redirected || OPENERS.contains(typed) || typed.matches("(?s)!|\\w+=.*|env|exec|nice");
      commandEnd = at;
      operator = "";
    }

    private void keyword(String word) {
      boolean separated = operator.equals(";") || operator.equals("\n");
      if (separated && (word.equals("then") || (word.equals("do") && loopTests))) {
        guardTest();
      } else if (separated || operator.equals("&") || OPENERS.contains(word)) {
        negatedFrom = -1;
      }
      sawQuestion |= QUESTION.matcher(word).matches();
      chained &= !OPENERS.contains(word);
      switch (word) {
        case "!" -> negatedFrom = at;
        case "[[" -> inTest = true;
        case "while", "until" -> loopTests = true;
        case "for", "select", "do" -> loopTests = false;
        case "case" -> openCases++;
        case "esac" -> openCases--;
        default -> {}
      }
    }
  }

  private void brackets() {
    if (text.startsWith("((", at)) {
      skipBalanced('(', ')');
    } else {
      at++;
      new Commands().read();
    }
  }

  private void skipBalanced(char open, char close) {
    int depth = 0;
    do {
      char next = text.charAt(at++);
      depth += next == open ? 1 : next == close ? -1 : 0;
    } while (depth > 0 && at < text.length());
  }

  private String readWord() {
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    while (at < text.length() && (quoted || " \t\n;&|<>()".indexOf(text.charAt(at)) < 0)) {
      char next = text.charAt(at++);
      int from = at;
      if (next == '"') {
        quoted = !quoted;
      } else if (next == '\\' && at < text.length()) {
        word.append(text.charAt(at++));
      } else if (next == '$' && text.startsWith("(", at)) {
        brackets();
        word.append('*');
      } else if (next == '$' && text.startsWith("{", at)) {
        skipBalanced('{', '}');
        word.append(text, from - 1, at);
      } else if (next == '`' || (next == '\'' && !quoted)) {
        boolean escapes = next == '`' || text.startsWith("$", at - 2);
        while (at < text.length() && text.charAt(at) != next) {
          at += escapes && text.charAt(at) == '\\' ? 2 : 1;
        }
        word.append(text, from, Math.min(at++, text.length()));
      } else {
        word.append(next);
      }
    }
    at = Math.min(at, text.length());
    return word.toString();
  }

  private void readHereDocuments() {
    for (String last : hereDocuments) {
      while (at < text.length()) {
        String line = text.substring(at, endOf("\n", at));
        at = Math.min(text.length(), at + line.length() + 1);
        if (line.replaceFirst("^\t+", "").equals(last)) {
          break;
        }
        words.add(new Word(line, false));
      }
    }
    hereDocuments.clear();
  }

  private int endOf(String mark, int from) {
    int end = text.indexOf(mark, from);
    return end < 0 ? text.length() : end;
  }
}
