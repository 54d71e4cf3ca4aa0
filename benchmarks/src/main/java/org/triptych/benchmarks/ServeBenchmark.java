package org.triptych.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Source;
import org.triptych.sentences.CorpusReader;
import org.triptych.sentences.Sentence;

/** {@code triptych serve} on loopback: one question, and then many clients at once. */
record ServeBenchmark(Path data, Path scratch) {
  private static final int CLIENTS = 32;
  private static final int MINUTES = 5;

  void run() throws Exception {
    Path root = Timing.root();
    Timing.triptych(
        "",
        "sentences",
        "index",
        "--method=paper",
        "--data",
        data,
        "--corpus",
        CommandsBenchmark.faq(),
        "--index",
        scratch.resolve("index"));
    Timing.triptych(
        "",
        "itemcf",
        "train",
        "--ratings",
        Timing.dataFile(data, "ml-1m", "ratings.dat").name(),
        "--model",
        scratch.resolve("model"));
    Timing.triptych("", "wordnet", "build", "--store", scratch.resolve("store"));
    Timing.triptych(
        "",
        "wordnet",
        "index",
        "--store",
        scratch.resolve("store"),
        "--content",
        Timing.dataFile(data, "kyoto-articles", "articles.tsv").name());
    ProcessBuilder serve =
        Timing.command(
            root.resolve("triptych").toString(),
            "serve",
            "--port=0",
            "--data",
            data,
            "--index",
            scratch.resolve("index"),
            "--model",
            scratch.resolve("model"),
            "--store",
            scratch.resolve("store"));
    serve.environment().put("TRIPTYCH_JAVA_OPTS", "-Xmx512m");
    Process server = serve.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      String address =
          requireNonNull(server.inputReader(UTF_8).readLine()).replace("Serving on ", "");
      for (Path released : CommandsBenchmark.checkout("RELEASED").stream().toList()) {
        new Race(3, 10)
            .run(
                "One FAQ question beside the release's command",
                new CommandsBenchmark(data, scratch).question(released, data),
                () ->
                    get(
                        address
                            + "match?method=paper&q="
                            + URLEncoder.encode(CommandsBenchmark.QUESTION, UTF_8)));
      }
      load(requests(address), server.pid());
    } finally {
      server.destroy();
    }
  }

  /** As many for each of the four routes. */
  private static List<String> requests(String address) {
    List<String> questions =
        CorpusReader.readWithPhrasings(Source.of(CommandsBenchmark.faq())).stream()
            .map(Sentence::text)
            .toList();
    List<String> keywords = List.of("寺院", "電車", "庭園", "天皇", "祭り", "学校", "料理", "武士", "道路", "和歌");
    return IntStream.rangeClosed(1, 50)
        .boxed()
        .flatMap(
            i ->
                Stream.of(
                    "recommend?explain&user=" + i,
                    "similar?item=" + i,
                    "match?method="
                        + (i % 2 == 0 ? "paper" : "tuned")
                        + "&q="
                        + URLEncoder.encode(questions.get(i), UTF_8),
                    "search?method=paper&q="
                        + URLEncoder.encode(keywords.get(i % keywords.size()), UTF_8)))
        .map(path -> address + path)
        .toList();
  }

  private static String get(String address) throws IOException {
    try (InputStream answer = new URL(address).openStream()) {
      return new String(answer.readAllBytes(), UTF_8);
    }
  }

  private static void load(List<String> requests, long server) throws Exception {
    System.setProperty("http.maxConnections", Integer.toString(CLIENTS));
    Map<String, String> alone = new HashMap<>();
    for (String request : requests) {
      alone.put(request, get(request));
    }
    long end = System.nanoTime() + Duration.ofMinutes(MINUTES).toNanos();
    ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    try {
      List<Future<double[]>> clients =
          IntStream.range(0, CLIENTS)
              .mapToObj(
                  client ->
                      threads.submit(
                          () -> {
                            DoubleStream.Builder millis = DoubleStream.builder();
                            Random random = new Random(client);
                            while (System.nanoTime() < end) {
                              String request = requests.get(random.nextInt(requests.size()));
                              long start = System.nanoTime();
                              String answer = get(request);
                              millis.add((System.nanoTime() - start) / 1e6);
                              Timing.requireEqual(answer.equals(alone.get(request)), request);
                            }
                            return millis.build().toArray();
                          }))
              .toList();
      for (int minute = 1; minute <= MINUTES; minute++) {
        Thread.sleep(Duration.ofMinutes(1).toMillis());
        Timing.say("Minute %d: %s", minute, memory(server));
      }
      DoubleStream all = DoubleStream.empty();
      for (Future<double[]> client : clients) {
        all = DoubleStream.concat(all, DoubleStream.of(client.get()));
      }
      double[] sorted = all.sorted().toArray();
      Timing.say(
          "%d clients: %,d answers, all as one client gets them; %.0f a second, median %.1f ms,"
              + " 99th percentile %.1f ms",
          CLIENTS,
          sorted.length,
          sorted.length / 60.0 / MINUTES,
          sorted[sorted.length / 2],
          sorted[sorted.length / 100 * 99]);
    } finally {
      threads.shutdownNow();
    }
  }

  private static String memory(long process) throws Exception {
    String[] total =
        Timing.output(
                Timing.command(
                    Path.of(System.getProperty("java.home"), "bin/jcmd").toString(),
                    process,
                    "GC.class_histogram"))
            .strip()
            .split("\\s+");
    return (Long.parseLong(total[total.length - 1]) >> 20)
        + " MB of live objects, "
        + (Long.parseLong(Timing.output(Timing.command("ps", "-o", "rss=", "-p", process)).strip())
            >> 10)
        + " MB resident";
  }
}
