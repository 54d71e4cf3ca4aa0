package org.triptych.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import picocli.CommandLine;

/** How a command ended. */
public record Ran(int status, String out, String err) {

  /** Runs it offline in this process. */
  public static Ran of(Function<String[], CommandLine> commands, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Stream.concat(Stream.of(arguments).map(Object::toString), Stream.of("--offline"))
            .toArray(String[]::new);
    int status =
        Execution.run(commands.apply(words), new PrintWriter(out), new PrintWriter(err), words);
    return new Ran(status, out.toString(), err.toString());
  }

  /** The rows of a command that succeeded with {@code --format csv}. */
  public List<Map<String, String>> rows() {
    assertThat(status).as(err).isZero();
    return List.copyOf(ResultTable.read(Source.ofText("output", out)).records());
  }

  public List<String> column(String name) {
    return rows().stream().map(row -> row.get(name)).toList();
  }
}
