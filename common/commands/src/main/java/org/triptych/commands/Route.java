package org.triptych.commands;

import java.util.List;
import java.util.function.Supplier;

/**
 * One kind of question that {@code triptych serve} answers.
 *
 * @param path without its slash
 * @param command the one that prints the same rows
 * @param page how the server's page asks and shows it
 */
public record Route<T>(String path, String command, Supplier<Question<T>> question, Page page) {
  /**
   * A route's form and results. The last four are templates: {@code {a}} stands for a row's column,
   * {@code {a|b}} for the first that is filled, and {@code {a=x}} for nothing. A template is shown
   * for the rows that fill all its columns and have those values.
   *
   * @param fields the parameters that the form offers; the first is the main one
   * @param language that of the user's and the stored texts, or empty
   * @param body the paragraphs of a result
   * @param warning what is to be seen before them
   * @param reasons why it came
   */
  public record Page(
      String title,
      List<String> fields,
      String language,
      String heading,
      List<String> body,
      List<String> warning,
      List<String> reasons) {}
}
