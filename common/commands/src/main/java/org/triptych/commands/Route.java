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
   * A route's form and results.
   *
   * @param fields the parameters that the form offers; the first is the main one
   * @param heading the columns that name a result
   * @param details the columns that are shown below that
   * @param reasons the columns that say why it came, perhaps in several rows
   * @param why what those reasons mean
   */
  public record Page(
      String title,
      List<String> fields,
      List<String> heading,
      List<String> details,
      List<String> reasons,
      String why) {}
}
