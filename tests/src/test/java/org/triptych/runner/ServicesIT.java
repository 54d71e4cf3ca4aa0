package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.stack.Secret;
import org.triptych.wordnet.OddDatabase;

class ServicesIT {
  @TempDir Path home;

  private static int status(String url, String method, String secret) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) new URL(url).openConnection();
    connection.setRequestMethod(method);
    if (!secret.isEmpty()) {
      connection.setRequestProperty(Secret.HEADER, secret);
    }
    return connection.getResponseCode();
  }

  @Test
  void oozieAnswersOnlyWithTheSecretAndServesRuns() throws Exception {
    try {
      String address =
          Cli.spawn(home, "services", "start", "--format=csv").column("address").get(0);
      String secret = Files.readString(home.resolve("oozie-secret"));
      assertThat(address).startsWith("http://127.0.0.1:");
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(home.resolve("oozie-secret"))))
          .isEqualTo("rw-------");
      assertThat(status(address + "/v2/admin/status", "GET", secret)).isEqualTo(200);
      for (String path : List.of("/v2/admin/status", "/v2/jobs", "/versions", "/")) {
        assertThat(status(address + path, "GET", "")).as(path).isEqualTo(403);
        assertThat(status(address + path, "GET", "wrong")).as(path).isEqualTo(403);
      }
      assertThat(status(address + "/callback", "POST", "")).isEqualTo(403);
      assertThat(status(address + "/callback?id=none", "GET", ""))
          .as("reaches Oozie, which rejects the id")
          .isEqualTo(400);
      assertThat(status(address + "/index.jsp", "GET", secret)).as("no web console").isEqualTo(404);

      Path ratings = Files.writeString(home.resolve("empty.csv"), "");
      assertThat(
              Cli.spawn(
                      home,
                      "reproduce",
                      "itemcf",
                      "--set",
                      "ratings=" + ratings,
                      "--out",
                      home.resolve("run"))
                  .err())
          .contains("holds no ratings");
      assertThat(Cli.spawn(home, "services", "status", "--format=csv").column("address"))
          .contains(address);
    } finally {
      Cli.spawn(home, "services", "stop");
    }
    assertThat(Cli.spawn(home, "services", "status", "--format=csv").column("state"))
        .containsOnly("stopped");
  }

  @Test
  @Tag("long")
  void ourHbaseKeepsAStoreAcrossARestart() throws Exception {
    Path database = OddDatabase.write(home.resolve("odd.db"));
    Path content = Files.writeString(home.resolve("content.csv"), "id,title\n1,バスの旅\n");
    assertThat(Cli.spawn(home, "wordnet", "load", "--database", database, "--store", "hbase").err())
        .contains("services start --hbase");
    try {
      String site =
          Cli.spawn(home, "services", "start", "--hbase", "--format=csv").column("address").get(1);
      assertThat(
              Cli.spawn(
                      home,
                      "wordnet",
                      "load",
                      "--database",
                      database,
                      "--store",
                      "hbase",
                      "--format=csv")
                  .column("words"))
          .containsExactly("6");
      assertThat(
              Cli.spawn(
                      home,
                      "wordnet",
                      "index",
                      "--content",
                      content,
                      "--store",
                      "hbase",
                      "--mapreduce",
                      "--format=csv")
                  .column("items"))
          .containsExactly("1");
      Cli.spawn(home, "services", "stop");
      Ran silent = Cli.spawn(home, "wordnet", "search", "電車", "--hbase-site", site);
      assertThat(silent.err()).contains("HBase does not answer").doesNotContain("\tat ");
      assertThat(silent.status()).isEqualTo(1);
      Cli.spawn(home, "services", "start", "--hbase");
      assertThat(
              Cli.spawn(
                      home,
                      "wordnet",
                      "search",
                      "電車",
                      "--hbase-site",
                      site,
                      "--method=paper",
                      "--threshold=0.5",
                      "--format=csv")
                  .column("word"))
          .containsExactly("バス");
    } finally {
      Cli.spawn(home, "services", "stop");
    }
  }

  @Test
  void doctorNamesWhatIsAbsent() throws Exception {
    assertThat(Cli.spawn(home, "doctor", "--format=csv").rows())
        .extracting(row -> row.get("check"), row -> row.get("status"))
        .contains(tuple("build", "ok"), tuple("ml-1m", "absent"), tuple("wnja", "ok"));
  }
}
