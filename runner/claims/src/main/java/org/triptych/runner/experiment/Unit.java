package org.triptych.runner.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;

/**
 * One run of a step: for one value of each parameter that its {@code for_each} names, or its only
 * one.
 */
public record Unit(CommandStep step, Settings values) {
  private static final Pattern VARIABLE = Pattern.compile("\\$(?:(\\w+)|\\{(\\w+)})");

  public static List<Unit> of(CommandStep step, Settings settings) {
    List<Settings> all = List.of(Settings.NONE);
    for (String name : step.forEach()) {
      List<String> each = Stream.of(settings.get(name).split(",")).distinct().toList();
      InputException.require(
          (long) all.size() * each.size() <= Limits.UNITS,
          String.format(
              Locale.ROOT,
              "the step %s would run over %,d times; let each unit do more of the work",
              step.name(),
              Limits.UNITS));
      all =
          all.stream()
              .flatMap(
                  some -> each.stream().map(value -> some.with(new Settings(Map.of(name, value)))))
              .toList();
    }
    return all.stream().map(some -> new Unit(step, some)).toList();
  }

  /** The step's name in that of one of its units. */
  public static String stepOf(String name) {
    return name.split("/")[0];
  }

  /** As in {@code train/seed=3}. It is also the path of its output. */
  public String name() {
    return step.name()
        + (step.forEach().isEmpty()
            ? ""
            : values.values().entrySet().stream()
                .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                .collect(Collectors.joining(",", "/", "")));
  }

  /** A path with its values in the place of $seed and the like. */
  public String expand(String path) {
    return VARIABLE
        .matcher(path)
        .replaceAll(
            use ->
                Matcher.quoteReplacement(
                    values
                        .values()
                        .getOrDefault(
                            Objects.requireNonNullElse(use.group(1), use.group(2)), use.group())));
  }

  /**
   * Whether it repeats for all that an earlier step does, and so needs only its own unit of that.
   */
  public boolean follows(CommandStep earlier) {
    return step.forEach().containsAll(earlier.forEach());
  }

  /** That unit. */
  public Unit in(CommandStep earlier) {
    Map<String, String> shared = new LinkedHashMap<>();
    earlier.forEach().forEach(name -> shared.put(name, values.get(name)));
    return new Unit(earlier, new Settings(shared));
  }
}
