package org.triptych.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.formats.Source;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;
import org.triptych.system.Programs;

/** Whole commands on seeded ratings of 200,000 items, most of which few users have. */
record LongTailBenchmark(Path scratch) {
  private static final int ITEMS = 200_000;

  /** Ten million ratings, from files to measures. */
  void besideImplicit() throws Exception {
    if (!PythonPeer.isInstalled("implicit")) {
      return;
    }
    Path all = scratch.resolve("ratings.tsv");
    new SeededRatings(10_000_000, ITEMS, false).write(all);
    Split split = Holdout.share(1, 0.25).split(Ratings.read(Source.of(all)));
    Path train = ItemcfBenchmark.write(split.train(), scratch.resolve("train.tsv"));
    Path test = ItemcfBenchmark.write(split.test(), scratch.resolve("test.tsv"));
    ProcessBuilder peer = Timing.python("itemcf_implicit.py", train, test);
    ProcessBuilder ours =
        Timing.command(
            Timing.root().resolve("triptych").toString(),
            "itemcf",
            "evaluate",
            "--train",
            train,
            "--test",
            test,
            "--format=csv");
    double theirs = Double.parseDouble(Timing.output(peer).strip());
    double precision =
        Double.parseDouble(Timing.output(ours).lines().toList().get(1).split(",")[0]);
    Timing.say("Precision: implicit %.4f, ours %.4f", theirs, precision);
    Timing.requireEqual(Math.abs(theirs - precision) < 1e-3, "implicit's precision");
    Timing.say("Peak memory: implicit %d MB, ours %d MB", peakMegabytes(peer), peakMegabytes(ours));
    new Race(0, 3)
        .run(
            "The whole command beside the script on implicit",
            () -> Timing.output(peer),
            () -> Timing.output(ours));
  }

  /** Prints what the search tries on five million ratings, here and in the checkout BEFORE. */
  void search() throws Exception {
    Path ratings = scratch.resolve("ratings.tsv");
    new SeededRatings(5_000_000, ITEMS, false).write(ratings);
    for (Path checkout :
        Stream.concat(CommandsBenchmark.checkout("BEFORE").stream(), Stream.of(Timing.root()))
            .toList()) {
      ProcessBuilder train =
          Timing.command(
              checkout.resolve("triptych").toString(),
              "itemcf",
              "train",
              "--method=auto",
              "--ratings",
              ratings,
              "--model",
              scratch.resolve("model"));
      Timing.say("%s took %.0f s", checkout, Timing.median(0, 1, () -> Programs.run(train)));
    }
  }

  /** Linux keeps a process's peak only while it lives, so this is the last that was seen. */
  private static long peakMegabytes(ProcessBuilder command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command.command())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    process.getOutputStream().close();
    long kilobytes = 0;
    while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
      try {
        Matcher peak =
            Pattern.compile("VmHWM:\\s*(\\d+)")
                .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
        kilobytes = peak.find() ? Long.parseLong(peak.group(1)) : kilobytes;
      } catch (IOException ended) {
        break;
      }
    }
    return kilobytes >> 10;
  }
}
