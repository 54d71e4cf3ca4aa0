package org.triptych.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.formats.TestData;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/** The documented fourth paper, built as the manual says. It is the smallest whole experiment. */
public record ZipfExample(Path experiment, Path corpus) {
  /** The keywords' counts are 4, 2 and 1. */
  public static final String CORPUS = "文件，文件，文件，文件。\n电脑，电脑。\n苹果。\n";

  /** The example of format 1, with its own decision and claims, and the jar that it built then. */
  public static ZipfExample asReleased(Path folder) throws IOException {
    Path copy = folder.resolve("released example");
    Folders.copy(TestData.root().resolve("tests/src/test/resources/format-1/zipf-example"), copy);
    return new ZipfExample(
        copy.resolve("experiment.yaml"),
        Files.writeString(folder.resolve("released corpus.txt"), CORPUS));
  }

  public static ZipfExample in(Path folder) throws IOException, InterruptedException {
    Path copy = folder.resolve("zipf example");
    Folders.copy(TestData.root().resolve("examples/zipf"), copy);
    Path jdk = Path.of(System.getProperty("java.home"), "bin");
    Files.createDirectories(copy.resolve("zipf/lib"));
    Tools.run(
        copy,
        jdk.resolve("javac"),
        "-encoding",
        "UTF-8",
        "-cp",
        Cli.run("classpath").out().strip(),
        "-d",
        "classes",
        "CountWords.java");
    Tools.run(copy, jdk.resolve("jar"), "cf", "zipf/lib/zipf.jar", "-C", "classes", ".");
    return new ZipfExample(
        copy.resolve("experiment.yaml"),
        Files.writeString(folder.resolve("my $corpus & more.txt"), CORPUS));
  }
}
