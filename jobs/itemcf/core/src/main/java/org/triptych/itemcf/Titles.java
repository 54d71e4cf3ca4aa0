package org.triptych.itemcf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.formats.Columns;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;

/** The names of items, by id. */
public record Titles(Map<String, String> byId) {
  public static final Titles NONE = new Titles(Map.of());

  /** What GroupLens calls the titles in its archives. */
  public static final List<String> USUAL_FILES = List.of("movies.dat", "movies.csv", "u.item");

  private static final List<Field> FIELDS =
      List.of(
          Field.required("item", RatingColumns.ITEM + " id 编号"),
          Field.required(
              "title",
              "title name movie_title item_name book_title product_name product_title 标题 名称 片名 电影名"
                  + " 商品名称 タイトル 題名 名前 商品名 作品名"),
          Field.optional("year", "year release_year year_of_publication 年份 年"));

  /**
   * Reads a table with those names, or else one whose first two columns are id and title. A title
   * that repeats gets its year.
   */
  public static Titles read(Source source) {
    Map<String, String> titles = new HashMap<>();
    Map<String, String> years = new HashMap<>();
    try (TableReader table = new TableReader(source)) {
      Columns columns = new Columns(table, FIELDS, Columns.FirstRow.EITHER);
      // A wrong column of ids shows when they are compared with the model's; wrong titles would
      // not.
      columns.free().stream().findFirst().ifPresent(first -> columns.assume(0, first));
      if (columns.free().size() == 1 || (columns.areUnnamed() && !columns.free().isEmpty())) {
        columns.assume(1, columns.free().get(0));
      }
      columns.confirm();
      table.forEach(
          row -> {
            titles.put(row.text(columns.of(0), "id"), row.cell(columns.of(1)));
            years.put(row.cell(columns.of(0)), row.cell(columns.of(2)).replaceFirst("\\.0$", ""));
          });
    }
    InputException.require(
        titles.values().stream().anyMatch(title -> !title.isEmpty()),
        source.name() + " holds no titles");
    Map<String, Long> uses =
        titles.values().stream()
            .collect(Collectors.groupingBy(title -> title, Collectors.counting()));
    titles.replaceAll(
        (id, title) ->
            uses.getOrDefault(title, 0L) > 1
                    && !title.isEmpty()
                    && years.getOrDefault(id, "").matches("\\d{4}")
                ? title + " (" + years.get(id) + ")"
                : title);
    return new Titles(titles);
  }

  /** The title, or the empty text. */
  public String of(String id) {
    return byId.getOrDefault(id, "");
  }
}
