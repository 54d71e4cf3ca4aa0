package org.triptych.wordnet.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.triptych.data.Derivation;

/** NICT's corpus of Wikipedia articles on Kyoto, as each one's category, title and opening. */
public final class KyotoArticles implements Derivation {
  private static final int MOST_SENTENCES = 3;
  private static final int ENOUGH_CHARACTERS = 100;

  // Some of the files are not well-formed XML, so no XML parser reads them all.
  private static final Pattern TITLE = Pattern.compile("<tit>\\s*<j>(.*?)</j>", Pattern.DOTALL);
  private static final Pattern SENTENCE =
      Pattern.compile("<sen id=\"\\d+\">\\s*<j>(.*?)</j>", Pattern.DOTALL);
  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  @Override
  public String name() {
    return "kyoto-articles";
  }

  @Override
  public void derive(PublishedFiles files, Writer out) throws IOException {
    Map<String, String> listed = new HashMap<>();
    Map<String, String> texts = new TreeMap<>();
    files.forEach(
        (path, bytes) -> {
          String text = new String(bytes, UTF_8);
          if (path.endsWith(".csv")) {
            for (CSVRecord row : CSVParser.parse(text, CSVFormat.DEFAULT)) {
              listed.put(row.get(0), row.get(1) + "\t" + row.get(3));
            }
          } else {
            texts.put(path.substring(path.lastIndexOf('/') + 1), titleAndOpening(text));
          }
        });
    out.write("id\twikipedia_id\tcategory\ttitle\tdescription\n");
    for (Map.Entry<String, String> article : texts.entrySet()) {
      String id = article.getKey().replace(".xml", "");
      out.write(id + "\t" + listed.get(article.getKey()) + "\t" + article.getValue() + "\n");
    }
  }

  private static String titleAndOpening(String xml) {
    Matcher title = TITLE.matcher(xml);
    Matcher sentence = SENTENCE.matcher(xml);
    StringBuilder opening = new StringBuilder();
    for (int count = 0;
        count < MOST_SENTENCES && opening.length() < ENOUGH_CHARACTERS && sentence.find();
        count++) {
      opening.append(plain(sentence.group(1)));
    }
    return (title.find() ? plain(title.group(1)) : "") + "\t" + opening;
  }

  private static String plain(String xml) {
    return SPACES
        .matcher(xml)
        .replaceAll(" ")
        .strip()
        .replace("&quot;", "\"")
        .replace("&apos;", "'")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }
}
