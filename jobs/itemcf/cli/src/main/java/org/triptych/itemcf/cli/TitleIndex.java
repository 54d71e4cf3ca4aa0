package org.triptych.itemcf.cli;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds titles as people type them: in any case, without punctuation, year or article. */
final class TitleIndex {
  private static final String ARTICLE = "(?:the|an?|les?|la|l'|el|il|der|die|das|los|las)";
  private static final Pattern YEAR =
      Pattern.compile("(.*\\S)(?: ?\\((\\d{4})\\)| ((?:18|19|20)\\d\\d))");
  private static final Pattern OTHER_TITLE = Pattern.compile("\\((?:a\\.k\\.a\\. )?([^()]*)\\)");
  private static final Pattern AT_THE_END = Pattern.compile("(.*), (" + ARTICLE + ")");
  private static final Pattern AT_THE_START = Pattern.compile("^" + ARTICLE + "(?: |(?<='))");
  private static final Pattern NOISE = Pattern.compile("[^\\p{L}\\p{N}\\u3099\\u309a]");

  /** From the strictest spelling to the loosest. */
  private final List<Map<String, Set<Integer>>> spellings =
      List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());

  TitleIndex(int items, IntFunction<String> titles) {
    for (int item = 0; item < items; item++) {
      String title = folded(titles.apply(item));
      Matcher dated = YEAR.matcher(title);
      String year = dated.matches() ? Objects.toString(dated.group(2), "") : "";
      String undated = year.isEmpty() ? title : dated.group(1);
      add(0, title, item);
      for (String name :
          Stream.concat(
                  Stream.of(undated, OTHER_TITLE.matcher(undated).replaceAll("").strip()),
                  OTHER_TITLE.matcher(undated).results().map(other -> other.group(1)))
              .toList()) {
        for (String ending : List.of("", year)) {
          add(1, inOrder(name) + ending, item);
          add(2, AT_THE_START.matcher(inOrder(name)).replaceFirst("") + ending, item);
        }
      }
    }
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replace("&", "and")
        .strip();
  }

  private static String inOrder(String title) {
    return AT_THE_END.matcher(title).replaceFirst("$2 $1");
  }

  private static String key(int level, String text) {
    return level == 0 ? text : NOISE.matcher(text).replaceAll("");
  }

  private void add(int level, String text, int item) {
    spellings.get(level).computeIfAbsent(key(level, text), any -> new TreeSet<>()).add(item);
  }

  /** The items of the strictest spelling that any has. */
  List<Integer> find(String typed) {
    String whole = folded(typed);
    Matcher dated = YEAR.matcher(whole);
    String ordered =
        dated.matches()
            ? inOrder(dated.group(1)) + Objects.requireNonNullElse(dated.group(2), dated.group(3))
            : inOrder(whole);
    List<String> forms = List.of(whole, ordered, AT_THE_START.matcher(ordered).replaceFirst(""));
    return IntStream.range(0, forms.size())
        .filter(level -> !key(level, forms.get(level)).isEmpty())
        .mapToObj(
            level ->
                List.copyOf(
                    spellings.get(level).getOrDefault(key(level, forms.get(level)), Set.of())))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
