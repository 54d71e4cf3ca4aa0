package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.triptych.runner.Requests.addressOf;
import static org.triptych.runner.Requests.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person does on the server's page, in a real browser. */
class ServedPageIT {
  private static final String TOKEN = "0123456789abcdef";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private void train(String ratings) throws IOException {
    Cli.csv(
            "itemcf",
            "train",
            "--ratings",
            file("ratings.csv", "user,item\n" + ratings),
            "--model",
            folder.resolve("model"))
        .rows();
  }

  @Test
  void fromTheTokenToAServerThatHasStopped() throws Exception {
    train("u,1\nu,2\nv,3\n");
    Cli.run("wordnet", "build", "--store", folder.resolve("store"));
    Cli.run(
        "wordnet",
        "index",
        "--store",
        folder.resolve("store"),
        "--content",
        file("content.csv", "id,title,url\n1,桜,https://example.org/1\n2,寺,javascript:alert(1)\n"));
    Process server =
        Cli.start(
            folder.resolve("home"),
            "serve",
            "--port=0",
            "--token-file",
            file("token", TOKEN),
            "--model",
            folder.resolve("model"),
            "--titles",
            file("titles.csv", "item,title\n1,\"Monsters, Inc.\"\n2,Up\n3,Monsters\n"),
            "--corpus",
            file("faq.csv", "question,answer\n怎样升级系统,运行 apt upgrade\n"),
            "--store",
            folder.resolve("store"));
    try (Browser browser = new Browser(folder.resolve("browser"))) {
      String address = addressOf(server, folder.resolve("home"));
      browser.open(address, 800, 800, "screen");
      await(() -> browser.text("#trouble").contains("needs its token"));
      browser.type("#token input", "０" + TOKEN.substring(1));
      browser.run("const form = document.forms.token; form.requestSubmit(); form.requestSubmit()");
      assertThat(browser.text("#match .holds")).contains("default method neural");
      assertThat(browser.run("return document.querySelectorAll('section').length").asInt())
          .isEqualTo(4);
      browser.open(address, 800, 800, "screen");
      askEachTool(browser);
      assertThat(browser.run("return document.getElementById('api').href").asText())
          .startsWith("blob:");

      train("u,1\nu,2\nv,3\nw,1\n");
      await(() -> browser.text("#similar .holds").contains("3 users"));
      file("model", "Triptych itemcf model\ncut off");
      await(() -> browser.text("#similar .problem").contains("damaged"));
      server.destroyForcibly().waitFor();
      assertThat(
              browser
                  .run(
                      "document.querySelector('#search form').requestSubmit(); return"
                          + " document.querySelector('#search').innerText")
                  .asText())
          .contains("Working")
          .doesNotContain("It has");
      await(() -> browser.text("#search [role=status]").contains("does not answer"));
    } finally {
      server.destroyForcibly();
    }
  }

  private static void askEachTool(Browser browser) throws Exception {
    assertThat(ask(browser, "recommend", "liked", "Monsters, Inc."))
        .contains("Up", "The user liked Monsters, Inc.");
    assertThat(ask(browser, "similar", "item", "up")).contains("Of those, 1 also");
    assertThat(ask(browser, "match", "q", "怎么退款"))
        .contains("probably no answer", "apt upgrade", "language model")
        .doesNotContain("Your word");
    browser.click("#match option:last-child");
    assertThat(ask(browser, "match", "q", "升级系统"))
        .contains("language model", "Word by word", "Your word 升级")
        .doesNotContain("probably no");
    assertThat(ask(browser, "search", "q", "桜")).contains("It has 桜", "Other words for it");
    assertThat(browser.text("#search a[href^='https://']")).isEqualTo("https://example.org/1");
    assertThat(browser.text("#search h3 [lang=ja]")).isEqualTo("桜");
    assertThat(ask(browser, "search", "q", "寺")).contains("javascript:");
    assertThat(
            browser.run("return document.querySelectorAll('a[href^=javascript]').length").asInt())
        .isZero();
  }

  /** The text of the first result. */
  private static String ask(Browser browser, String route, String field, String text)
      throws Exception {
    String input = "#" + route + " [name=" + field + "]";
    browser.text(input);
    browser.run("document.querySelector('" + input + "').value = ''");
    browser.type(input, text);
    browser.click("#" + route + " button");
    return browser.text("#" + route + " ol > li");
  }
}
