package org.triptych.sentences.data;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.Derivation;

/** CMRC 2018's questions, each with the sentences of its passage that hold its first answer. */
public final class CmrcQuestions implements Derivation {
  private static final Pattern SENTENCE = Pattern.compile("[^。！？]+[。！？]?");
  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  @Override
  public String name() {
    return "cmrc-questions";
  }

  @Override
  public void derive(PublishedFiles files, Writer out) throws IOException {
    out.write("id\tpassage_id\tquestion\tanswer\tanswer_sentence\n");
    files.forEach(
        (path, json) -> {
          for (JsonNode article : new ObjectMapper().readTree(json).path("data")) {
            for (JsonNode passage : article.path("paragraphs")) {
              for (JsonNode question : passage.path("qas")) {
                out.write(row(passage, question));
              }
            }
          }
        });
  }

  private static String row(JsonNode passage, JsonNode question) {
    String context = passage.path("context").asText();
    JsonNode first = question.path("answers").path(0);
    String answer = first.path("text").asText();
    // The published offsets count code points.
    int start = context.offsetByCodePoints(0, first.path("answer_start").asInt());
    String sentences =
        SENTENCE
            .matcher(context)
            .results()
            .filter(each -> each.end() > start && each.start() < start + answer.length())
            .map(MatchResult::group)
            .collect(Collectors.joining());
    return Stream.of(
            question.path("id").asText(),
            passage.path("id").asText(),
            question.path("question").asText(),
            answer,
            sentences)
        .map(cell -> SPACES.matcher(cell).replaceAll(" ").strip())
        .collect(Collectors.joining("\t", "", "\n"));
  }
}
