package org.triptych.runner.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.commands.Question;
import org.triptych.commands.Route;
import org.triptych.formats.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;

/**
 * Turns a request's parameters into a command's options, so that both are read by the same rules.
 */
final class QuestionParser {
  /** Stands for the words of a command that follow no option. */
  static final String WORDS = "q";

  private static final int MOST_CHARACTERS = 4000;

  private QuestionParser() {}

  /** By name, the parameters of a question. */
  static Map<String, ArgSpec> parameters(CommandLine command) {
    Map<String, ArgSpec> parameters = new LinkedHashMap<>();
    command.getCommandSpec().positionalParameters().forEach(words -> parameters.put(WORDS, words));
    command
        .getCommandSpec()
        .options()
        .forEach(
            option ->
                Stream.of(option.names())
                    .forEach(name -> parameters.put(name.substring(2), option)));
    return parameters;
  }

  static <T> Question<T> parse(Route<T> route, Map<String, List<String>> given) {
    Refusal.unless(
        given.entrySet().stream()
                .flatMapToInt(
                    parameter ->
                        parameter.getValue().stream()
                            .mapToInt(value -> parameter.getKey().length() + value.length()))
                .sum()
            <= MOST_CHARACTERS,
        Refusal.TOO_LARGE,
        "a question has at most " + MOST_CHARACTERS + " characters");
    Question<T> question = route.question().get();
    CommandLine command =
        new CommandLine(question)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setAllowOptionsAsOptionParameters(true);
    Map<String, ArgSpec> known = parameters(command);
    List<String> options = new ArrayList<>();
    List<String> words = new ArrayList<>();
    given.forEach(
        (typed, values) -> {
          String name = typed.replace('_', '-');
          ArgSpec parameter = known.get(name);
          if (parameter == null) {
            Refusal.unless(
                name.equals("format") && values.equals(List.of("json")),
                Refusal.BAD_REQUEST,
                "unknown parameter \""
                    + typed
                    + "\"; /"
                    + route.path()
                    + " takes "
                    + String.join(", ", known.keySet()));
          } else {
            Refusal.unless(
                values.size() < 2 || parameter.isMultiValue(),
                Refusal.BAD_REQUEST,
                name + " is given more than once");
            values.forEach(
                value ->
                    (parameter.isPositional() ? words : options)
                        .add(
                            parameter.isPositional()
                                ? value
                                : "--"
                                    + name
                                    + "="
                                    + (parameter.type() == boolean.class ? truth(value) : value)));
          }
        });
    Refusal.unless(
        !known.containsKey(WORDS) || !words.isEmpty(),
        Refusal.BAD_REQUEST,
        "/" + route.path() + " needs the parameter " + WORDS);
    try {
      command.parseArgs(
          Stream.of(options, List.of("--"), words).flatMap(List::stream).toArray(String[]::new));
    } catch (CommandLine.ParameterException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
    return question;
  }

  private static String truth(String value) {
    return switch (value) {
      case "", "1" -> "true";
      case "0" -> "false";
      default -> value;
    };
  }

  /** A command's message, with its options called as a request calls them. */
  static String inRequestTerms(String message) {
    return message
        .replace(" Add --titles FILE to search by title.", "")
        .replace("with --titles", "if the server has titles")
        .replaceAll(" \\(--[^)]*\\)", "")
        // A command in quotes is for whoever runs the server, and keeps its dashes.
        .replaceAll("('[a-z]+ [^']*')|(^|[ '])--(?=[a-z])", "$1$2");
  }
}
