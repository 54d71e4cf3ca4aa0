package org.triptych.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Whole commands, from the start of the launcher to its end. */
record CommandsBenchmark(Path data, Path scratch) {
  static final String QUESTION = "怎样升级系统";

  static Path faq() {
    return Timing.root().resolve("data/debian-faq-zh/faq.tsv");
  }

  /** The checkout that a variable names, if it does. */
  static Optional<Path> checkout(String variable) {
    Optional<Path> checkout = Optional.ofNullable(System.getenv(variable)).map(Path::of);
    if (checkout.isEmpty()) {
      Timing.say("Skipping the peer %s: that variable names no checkout", variable);
    }
    return checkout;
  }

  ProcessBuilder command(Path checkout, Object... arguments) {
    ProcessBuilder command = Timing.command(checkout.resolve("triptych").toString(), arguments);
    command
        .environment()
        .put("TRIPTYCH_HOME", scratch.resolve("home" + checkout.hashCode()).toString());
    command.environment().remove("TRIPTYCH_DATA");
    return command;
  }

  /** A question to the FAQ's index, which that checkout makes first. */
  Callable<String> question(Path checkout, Path dataFolder) throws Exception {
    Path index = Files.createTempDirectory(scratch, "faq").resolve("index");
    Timing.output(
        command(
            checkout,
            "sentences",
            "index",
            "--method=paper",
            "--data",
            dataFolder,
            "--corpus",
            faq(),
            "--index",
            index));
    return () ->
        Timing.output(
            command(
                checkout,
                "sentences",
                "match",
                "--method=paper",
                "--data",
                dataFolder,
                "--index",
                index,
                "--format",
                "json",
                QUESTION));
  }

  void startUp() throws Exception {
    ProcessBuilder oneLine =
        Timing.command(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-cp",
            Timing.root().resolve("benchmarks/target/classes"),
            OneLine.class.getName());
    for (String words : List.of("--version", "--help", "reproduce --help")) {
      new Race(3, 20)
          .run(
              words + " beside a JVM that prints one line",
              () -> Timing.output(oneLine),
              () -> Timing.triptych("", (Object[]) words.split(" ")));
    }
    Timing.output(
        Timing.command(
                "bash",
                "-c",
                "tar -xzf dist/target/triptych-*.tar.gz --strip-components=1 -C \"$0\"",
                Files.createDirectory(scratch.resolve("unpacked")))
            .directory(Timing.root().toFile()));
    new Race(3, 20)
        .run(
            "reproduce --help from the archive, beside the clone",
            () -> Timing.triptych("", "reproduce", "--help"),
            () -> Timing.output(command(scratch.resolve("unpacked/bin"), "reproduce", "--help")));
    for (Path released : checkout("RELEASED").stream().toList()) {
      for (Path folder : List.of(data, scratch)) {
        Callable<String> theirs = question(released, folder);
        Callable<String> ours = question(Timing.root(), folder);
        Timing.requireEqual(
            theirs.call().replaceAll("\\s", "").equals(ours.call().replaceAll("\\s", "")),
            "the answers");
        new Race(1, 8)
            .run(
                "One FAQ question with "
                    + (folder.equals(data) ? "HowNet" : "the bundled lexicon")
                    + " beside the release",
                theirs,
                ours);
      }
    }
  }

  void reproduce() throws Exception {
    for (Path before : checkout("BEFORE").stream().toList()) {
      new Race(0, 2)
          .run(
              "A quick run in a new home", () -> inNewHome(before), () -> inNewHome(Timing.root()));
    }
    Path run = scratch.resolve("run");
    Callable<String> again =
        () -> Timing.output(command(Timing.root(), "reproduce", "--offline", "--out", run));
    again.call();
    new Race(1, 5)
        .run(
            "A quick run with every step reused, beside judging it again",
            () -> Timing.output(command(Timing.root(), "runs", "judge", run)),
            again);
  }

  private String inNewHome(Path checkout) throws Exception {
    Path folder = Files.createTempDirectory(scratch, "first");
    ProcessBuilder reproduce =
        command(checkout, "reproduce", "--offline", "--out", folder.resolve("run"));
    reproduce.environment().put("TRIPTYCH_HOME", folder.resolve("home").toString());
    return Timing.output(reproduce);
  }
}
