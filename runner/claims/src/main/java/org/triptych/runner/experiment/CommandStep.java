package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A step that is a shell command.
 *
 * @param name names the step, its output folder, and the variable in which later steps find that
 *     folder
 * @param run goes to bash, in a copy of the experiment's folder as the steps before it left that;
 *     it writes its results into the folder $OUT
 * @param after the steps that it comes after; by default the one above it, and [] for none
 * @param files the files, folders or patterns that it gets; by default the experiment's whole
 *     folder
 * @param env the environment variables whose change must run it again
 * @param timeLimit such as 90s, 10m or 2h; by default none
 * @param makes the files, folders or patterns that it writes in its copy; they are deleted first,
 *     must exist afterwards, and become its output
 * @param forEach list parameters: it runs once for each combination of their values
 * @param mayFail with for_each, whether the units that succeed are judged without those that fail
 * @param takes the parameters that it gets; by default all
 */
public record CommandStep(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String run,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<String> after,
    List<String> files,
    List<String> env,
    @Nullable String timeLimit,
    List<String> makes,
    List<String> forEach,
    boolean mayFail,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<String> takes) {
  /** The variable that names the step's own output folder. */
  public static final String OUT = "OUT";

  /** The variable that names Triptych's own command. */
  public static final String LAUNCHER = "TRIPTYCH";

  static final Pattern TIME = Pattern.compile("([1-9]\\d{0,6}) ?(s|m|min|h)?");

  /** The time limit in seconds; 0 for none. */
  public long seconds() {
    Matcher parts = TIME.matcher(String.valueOf(timeLimit));
    if (!parts.matches()) {
      return 0;
    }
    String unit = Objects.requireNonNullElse(parts.group(2), "s");
    return Long.parseLong(parts.group(1)) * (unit.equals("s") ? 1 : unit.equals("h") ? 3600 : 60);
  }

  CommandStep withFilesByDefault(List<String> shared) {
    return new CommandStep(
        name,
        run,
        after,
        files.isEmpty() ? shared : files,
        env,
        timeLimit,
        makes,
        forEach,
        mayFail,
        takes);
  }

  /** The steps that it comes after, once {@link StepOrder} has filled the default in. */
  public List<String> comesAfter() {
    return Objects.requireNonNullElse(after, List.of());
  }

  CommandStep withAfter(@Nullable List<String> earlier) {
    return new CommandStep(
        name, run, earlier, files, env, timeLimit, makes, forEach, mayFail, takes);
  }

  public boolean gets(String parameter) {
    return takes == null || takes.contains(parameter) || forEach.contains(parameter);
  }

  public boolean callsTriptych() {
    return Pattern.compile("\\$\\{?" + LAUNCHER + "\\b").matcher(run).find();
  }
}
