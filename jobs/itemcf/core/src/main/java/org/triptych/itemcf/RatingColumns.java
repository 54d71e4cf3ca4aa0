package org.triptych.itemcf;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.triptych.formats.Columns;
import org.triptych.formats.DecimalMark;
import org.triptych.formats.Field;
import org.triptych.formats.InputException;
import org.triptych.formats.Row;
import org.triptych.formats.TableReader;

/** Where a ratings file keeps each field; -1 for one that it lacks. */
record RatingColumns(int user, int item, int rating, int time, DecimalMark mark) {
  static final String USER =
      "user_id user uid customer_id customer reviewer_id member_id visitor_id username reviewer"
          + " 用户id 用户 用户编号 用户名 ユーザーid ユーザid ユーザー ユーザ 会員id 顧客id";
  static final String ITEM =
      "item_id movie_id product_id book_id film_id item movie product book film iid isbn asin sku"
          + " parent_asin anime_id song_id track_id artist_id game_id business_id article_id"
          + " video_id 物品id 商品id 电影id 物品 商品 电影 商品编号 アイテムid 映画id 作品id アイテム 映画 作品";
  private static final List<Field> FIELDS =
      List.of(
          Field.required("user", USER),
          Field.required("item", ITEM),
          Field.optional(
              "rating",
              "rating ratings score stars value overall star_rating book_rating 评分 打分 評価 評点"),
          Field.optional(
              "time", "timestamp time ts date datetime unix_review_time 时间戳 时间 日期 タイムスタンプ 日時 日付"));
  private static final String ONE_A_ROW =
      ", and one rating a row is needed: user, item, and perhaps rating and time";

  /** As Chinese and Japanese spreadsheets write a time. */
  private static final DateTimeFormatter YEAR_FIRST =
      DateTimeFormatter.ofPattern("uuuu/M/d H:mm[:ss]", Locale.ROOT);

  private static final Pattern LIST = Pattern.compile("(?s)\\[.*]|\\d++(?:[ ,;|]++\\d++)++");

  /** Takes the header, if there is one. Without, the fields are in their usual order. */
  static RatingColumns of(TableReader table) {
    Columns columns = new Columns(table, FIELDS, Columns.FirstRow.EITHER);
    List<Row> top = table.peek();
    InputException.require(!top.isEmpty(), table.source().name() + " holds no ratings");
    if (!columns.isComplete()) {
      List<Integer> free = columns.free();
      if (isMatrix(columns, top)) {
        throw columns.refusal(
            "this looks like a ratings matrix" + ONE_A_ROW + ". If it is none, name the columns");
      }
      if (columns.areUnnamed() && areLists(top, free)) {
        throw columns.refusal(
            "the rows differ in length or are too long, like a line of items for each user"
                + ONE_A_ROW
                + ". If they are not, name the columns");
      }
      if (columns.areUnnamed() && table.source().columns().isEmpty()) {
        int first = columns.header().isEmpty() && countsRows(top) ? 1 : 0;
        IntStream.range(first, Math.min(free.size(), first + FIELDS.size()))
            .forEach(at -> columns.assume(at - first, free.get(at)));
      }
    }
    int item = columns.of(1) >= 0 ? columns.of(1) : top.get(0).size() - 1;
    if (table.source().columns().isEmpty()
        && isOnePerUser(top, Math.max(0, columns.of(0)))
        && top.stream().anyMatch(row -> LIST.matcher(row.cell(item)).matches())) {
      throw columns.refusal(
          "this looks like a list of items for each user"
              + ONE_A_ROW
              + ". If it is none, name the columns");
    }
    columns.confirm();
    if (columns.header().isEmpty() && top.get(0).cells().equals(List.of("0", "1", "2"))) {
      table
          .source()
          .notes()
          .accept("Its first row is taken as a rating; if it is a header, add --columns 0,1,2.");
    }
    return new RatingColumns(
        columns.of(0),
        columns.of(1),
        columns.of(2),
        columns.of(3),
        table.decimalMark(columns.of(2)));
  }

  /**
   * Whether all columns but the first hold small numbers or nothing, which ids and times do not.
   */
  private static boolean isMatrix(Columns columns, List<Row> top) {
    int size = columns.header().map(header -> header.row().size()).orElse(top.get(0).size());
    boolean ratings =
        IntStream.range(1, size)
            .allMatch(
                column ->
                    columns.all(
                        column, cell -> cell.matches("(?i)|nan?|\\?|-|-?(10|\\d)([.,]\\d+)?")));
    boolean gaps =
        IntStream.range(1, size)
            .anyMatch(column -> !columns.all(column, cell -> cell.matches("[1-9].*")));
    if (columns.header().isEmpty()) {
      return ratings && (size > FIELDS.size() || (size == FIELDS.size() && gaps && top.size() > 2));
    }
    return ratings
        && size > 2
        && isOnePerUser(top, 0)
        && (!columns.areUnnamed() || gaps || size > FIELDS.size() + 1);
  }

  /** Whether each user has one row, and what follows the item is not a rating and a time. */
  private static boolean areLists(List<Row> top, List<Integer> free) {
    if (top.size() < 2 || free.size() < 3 || !isOnePerUser(top, free.get(0)) || countsRows(top)) {
      return false;
    }
    boolean rated =
        top.stream().allMatch(row -> row.cell(free.get(2)).matches("-?(10|\\d)([.,]\\d+)?"));
    boolean timed =
        free.size() > 3
            && top.stream()
                .allMatch(row -> row.cell(free.get(3)).matches("\\d{9,}.*|\\d+[-/.]\\d+[-/.].*"));
    boolean even = top.stream().map(Row::width).distinct().count() == 1;
    return !timed && (!even || free.size() > 4 || (free.size() == 4 && !rated));
  }

  private static boolean isOnePerUser(List<Row> top, int user) {
    return top.stream().map(row -> row.cell(user)).distinct().count() == top.size();
  }

  /** Whether the first column is an index: it counts from 0, and the ratings are the fourth. */
  private static boolean countsRows(List<Row> top) {
    return top.size() > 2
        && !isOnePerUser(top, 1)
        && IntStream.range(0, top.size())
            .allMatch(
                at ->
                    top.get(at).cell(0).equals(Integer.toString(at))
                        && top.get(at).cell(3).matches("(10|\\d)([.,]\\d+)?")
                        && top.get(at).size() <= 5
                        && top.get(at).size() == top.get(0).size());
  }

  Rating parse(Row row) {
    double value = rating < 0 ? 1 : mark.number(row, rating, "rating");
    if (Math.abs(value) > 1e6) {
      throw row.error(
          "the rating \""
              + row.cell(rating)
              + "\" is over a million; if that column holds something else, name the columns with"
              + " --columns");
    }
    return new Rating(
        id(row, user, "user"),
        id(row, item, "item"),
        (float) value,
        time < 0 ? 0 : seconds(row.cell(time)));
  }

  private static String id(Row row, int column, String what) {
    String id = row.text(column, what);
    if (id.indexOf('\t') >= 0 || id.indexOf('\n') >= 0) {
      throw row.error("the " + what + " id holds a tab or a line break");
    }
    return id;
  }

  /** Seconds, or 0 for a cell that is no time: only a split by time needs one, and it checks. */
  static long seconds(String text) {
    try {
      if (text.indexOf('/') == 4) {
        return LocalDateTime.parse(text.contains(":") ? text : text + " 0:00", YEAR_FIRST)
            .toEpochSecond(ZoneOffset.UTC);
      }
      if (text.indexOf('-') < 1) {
        // pandas and RecBole write whole seconds with a decimal point.
        int point = text.indexOf('.');
        return Long.parseLong(point > 8 ? text.substring(0, point) : text);
      }
      String iso = text.length() == 10 ? text + "T00:00" : text.replace(' ', 'T');
      return DateTimeFormatter.ISO_DATE_TIME
          .withZone(ZoneOffset.UTC)
          .parse(iso, Instant::from)
          .getEpochSecond();
    } catch (NumberFormatException | DateTimeParseException notATime) {
      return 0;
    }
  }
}
