package org.triptych.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.Checksums;
import org.triptych.sentences.data.CmrcQuestions;
import org.triptych.sentences.data.OpenSentences;
import org.triptych.wordnet.data.KyotoArticles;

/** Data sets that are made from published files. The texts here are model-written. */
class DerivationTest {
  private static final String LONG = "经营者应当按照规定的期限向主管部门报送年度报告并向社会公开。";
  private static final String SHORT = "本办法自公布之日起施行。";
  private static final String LAW = "# 办法\n\n第一条 " + SHORT + "\n";
  private static final String MANUAL = "- " + LONG + SHORT + "\n";
  private static final String CORPUS = "1||" + LONG + "\n2||" + SHORT + "\n";

  @TempDir Path folder;

  private static DataSet corpus(String derived) {
    return Demo.set(
        """
        files: [sentences.txt]
        derivation: open-sentences
        checksums: {sentences.txt: '%s'}
        downloads:
          - {url: 'http://127.0.0.1:1/law.tar.gz', tree: '**.md', sha256: '%s'}
          - {url: 'http://127.0.0.1:1/manual.md', sha256: '%s'}
        """
            .formatted(
                Checksums.sha256(derived),
                Checksums.sha256(Checksums.sha256(LAW) + "  法/a.md\n"),
                Checksums.sha256(MANUAL)));
  }

  private void add(DataSet set, byte[] bytes) throws IOException {
    new DataCache(folder.resolve("cache"), Optional.empty(), line -> {})
        .add(List.of(set), Files.write(folder.resolve("download"), bytes));
  }

  private static String derive(Derivation derivation, String... pathsAndTexts) throws IOException {
    StringWriter out = new StringWriter();
    derivation.derive(
        visitor -> {
          for (int i = 0; i < pathsAndTexts.length; i += 2) {
            visitor.visit(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
          }
        },
        out);
    return out.toString();
  }

  @Test
  void aTreeIsKnownByTheFilesThatCountAndTheSetAppearsWithItsLastPart() throws IOException {
    DataSet set = corpus(CORPUS);
    assertThatThrownBy(() -> add(set, Demo.tree("law", List.of("法/a.md", LAW + "。"))))
        .hasMessageContaining("checksum");
    add(set, Demo.tree("any-name", List.of("logo.png", "anything", "法/a.md", LAW)));
    assertThat(folder.resolve("cache/demo")).doesNotExist();
    add(set, MANUAL.getBytes(UTF_8));
    assertThat(folder.resolve("cache/demo/sentences.txt")).usingCharset(UTF_8).hasContent(CORPUS);
    assertThat(folder.resolve("cache").toFile().list()).containsExactly("demo");
  }

  @Test
  void aDerivedFileThatIsNotThePinnedOneIsDiscarded() throws IOException {
    DataSet set = corpus("something else");
    add(set, Demo.tree("law", List.of("法/a.md", LAW)));
    assertThatThrownBy(() -> add(set, MANUAL.getBytes(UTF_8))).hasMessageContaining("discarded");
    assertThat(folder.resolve("cache/demo")).isEmptyDirectory();
  }

  @Test
  void sentencesLoseTheirMarkupAndKeepOneOrder() throws IOException {
    String po = "msgid \"A\"\nmsgstr \"\"\n\"调用 :func:`open` 可以\"\n\"打开一个已有的文件。\"\n";
    String sgml = "<!--<para>被注释掉的句子不会被收入。</para>--><para>这个<b>命令</b>\n  会删除整张表。</para>";
    String md = "（一）请看[安装说明](a.md)里的**第二节**。\n```\n代码里的句子不会被收入。\n```\n";
    String corpus = derive(new OpenSentences(), "a.po", po, "b.sgml", sgml, "c.md", md);
    assertThat(corpus.lines().map(line -> line.substring(3)))
        .containsExactlyInAnyOrder("调用 open 可以打开一个已有的文件。", "这个命令会删除整张表。", "请看安装说明里的第二节。");
    assertThat(derive(new OpenSentences(), "c.md", md, "b.sgml", sgml, "a.po", po))
        .isEqualTo(corpus);
  }

  @Test
  void anAnswerTakesEverySentenceThatItTouches() throws IOException {
    String json =
        """
        {"data": [{"paragraphs": [{"id": "P", "context": "甲来了。乙走了。丙睡了。丁醒了。", "qas": [
          {"id": "Q", "question": "谁？", "answers": [{"text": "走了。丙", "answer_start": 5}]}]}]}]}
        """;
    assertThat(derive(new CmrcQuestions(), "dev.json", json))
        .endsWith("\nQ\tP\t谁？\t走了。丙\t乙走了。丙睡了。\n");
  }

  @Test
  void anArticleIsItsCategoryTitleAndFirstSentences() throws IOException {
    String xml = "<tit>\n<j>寺&amp;社</j></tit>" + "<sen id=\"1\">\n<j>古い。</j><e>Old.</e>".repeat(4);
    assertThat(derive(new KyotoArticles(), "B/B1.xml", xml, "list.csv", "B1.xml,7,寺,building\n"))
        .endsWith("\nB1\t7\tbuilding\t寺&社\t古い。古い。古い。\n");
  }
}
