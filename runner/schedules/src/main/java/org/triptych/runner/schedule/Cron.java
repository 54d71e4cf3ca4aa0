package org.triptych.runner.schedule;

import com.cronutils.model.definition.CronDefinition;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.field.CronField;
import com.cronutils.model.field.CronFieldName;
import com.cronutils.model.field.constraint.FieldConstraints;
import com.cronutils.model.field.expression.Every;
import com.cronutils.model.field.expression.visitor.ValidationFieldExpressionVisitor;
import com.cronutils.model.time.generator.FieldValueGeneratorFactory;
import com.cronutils.parser.CronParserField;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;

/**
 * A cron expression. Days of the week count from Sunday as 0.
 *
 * @param eitherDay whether a date needs only one of its day and its day of the week to fit
 */
record Cron(
    Set<Integer> minutes,
    Set<Integer> hours,
    Set<Integer> days,
    Set<Integer> months,
    Set<Integer> weekdays,
    boolean eitherDay) {
  private static final List<String> WEEKDAYS =
      List.of("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT");
  private static final CronDefinition FIELDS = fields();
  private static final Map<String, String> NAMED =
      Map.of(
          "@hourly",
          "0 * * * *",
          "@daily",
          "0 0 * * *",
          "@midnight",
          "0 0 * * *",
          "@weekly",
          "0 0 * * 0",
          "@monthly",
          "0 0 1 * *",
          "@yearly",
          "0 0 1 1 *");
  private static final int DAY_MINUTES = 24 * 60;

  /** Unlike the library's Unix form, this keeps 7 as it is, so that 5-7 is a rising range. */
  private static CronDefinition fields() {
    CronDefinitionBuilder fields = CronDefinitionBuilder.defineCron();
    fields.withMinutes().withStrictRange().and();
    fields.withHours().withStrictRange().and();
    fields.withDayOfMonth().withStrictRange().and();
    fields.withMonth().withStrictRange().and();
    fields.withDayOfWeek().withValidRange(0, 7).withMondayDoWValue(1).withStrictRange().and();
    return fields.instance();
  }

  static Cron parse(String text) {
    String[] fields =
        NAMED.getOrDefault(text.strip(), text).strip().toUpperCase(Locale.ROOT).split("\\s+");
    InputException.require(
        fields.length == 5,
        "a cron expression has five fields, as in \"30 2 * * *\": minute, hour, day, month and day"
            + " of the week");
    String weekdays = fields[4].replace("-SUN", "-7").replaceAll("\\bSUN\\b", "0");
    Cron cron =
        new Cron(
            field(fields[0], CronFieldName.MINUTE, "minute"),
            field(fields[1], CronFieldName.HOUR, "hour"),
            field(fields[2], CronFieldName.DAY_OF_MONTH, "day"),
            field(fields[3], CronFieldName.MONTH, "month"),
            map(field(weekdays, CronFieldName.DAY_OF_WEEK, "day of the week"), day -> day % 7),
            // Cron goes by the first character, whatever the field covers.
            !fields[2].startsWith("*") && !fields[4].startsWith("*"));
    return cron.eitherDay && (cron.everyDayOfTheMonth() || cron.everyWeekday())
        ? new Cron(cron.minutes, cron.hours, range(1, 31), cron.months, range(0, 6), false)
        : cron;
  }

  private static Set<Integer> range(int first, int last) {
    return IntStream.rangeClosed(first, last)
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Whether a date must have one of some days, and one of some days of the week too. */
  boolean needsBothDays() {
    return !eitherDay && !everyDayOfTheMonth() && !everyWeekday();
  }

  Cron onEveryDayOfTheMonth() {
    return new Cron(minutes, hours, range(1, 31), months, weekdays, false);
  }

  /** Each part of a list is read alone, so that a message can name the wrong one. */
  private static Set<Integer> field(String text, CronFieldName name, String what) {
    FieldConstraints range = FIELDS.getFieldDefinition(name).getConstraints();
    Set<Integer> values = new TreeSet<>();
    for (String part : text.split(",", -1)) {
      String wrong =
          String.format(
              Locale.ROOT,
              "\"%s\" is no %s of a cron expression; those go from %d to %d",
              part,
              what,
              range.getStartRange(),
              range.getEndRange());
      try {
        CronField field = new CronParserField(name, range).parse(part);
        // As in cron, a step may be longer than its range, which the library would refuse.
        (field.getExpression() instanceof Every step ? step.getExpression() : field.getExpression())
            .accept(new ValidationFieldExpressionVisitor(range));
        List<Integer> matching =
            IntStream.rangeClosed(range.getStartRange(), range.getEndRange())
                .filter(FieldValueGeneratorFactory.forCronField(field)::isMatch)
                .boxed()
                .toList();
        InputException.require(!matching.isEmpty() && !part.matches(".*/.*/.*"), wrong);
        values.addAll(matching);
      } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
        throw new InputException(wrong, e);
      }
    }
    return values;
  }

  private static Set<Integer> map(Set<Integer> values, IntUnaryOperator change) {
    return values.stream().map(change::applyAsInt).collect(Collectors.toCollection(TreeSet::new));
  }

  boolean everyDayOfTheMonth() {
    return days.size() == 31;
  }

  boolean everyWeekday() {
    return weekdays.size() == 7;
  }

  private boolean fallsOn(LocalDate date) {
    boolean day = days.contains(date.getDayOfMonth());
    boolean weekday = weekdays.contains(date.getDayOfWeek().getValue() % 7);
    return months.contains(date.getMonthValue()) && (eitherDay ? day || weekday : day && weekday);
  }

  /** The times after this one, in its zone, over the next nine years. */
  Stream<ZonedDateTime> after(ZonedDateTime now) {
    return now.toLocalDate()
        .datesUntil(now.toLocalDate().plusYears(9))
        .filter(this::fallsOn)
        .flatMap(
            date ->
                hours.stream()
                    .flatMap(
                        hour ->
                            minutes.stream()
                                .map(minute -> date.atTime(hour, minute).atZone(now.getZone()))))
        .filter(time -> time.isAfter(now));
  }

  /** The same moments in UTC, in which Oozie reads every expression; none if no one says that. */
  Optional<Cron> inUtc(ZoneOffset offset) {
    Set<Integer> shifted =
        hours.stream()
            .flatMap(
                hour ->
                    minutes.stream()
                        .map(minute -> 60 * hour + minute - offset.getTotalSeconds() / 60))
            .collect(Collectors.toSet());
    Set<Integer> dayShifts = map(shifted, minute -> Math.floorDiv(minute, DAY_MINUTES));
    Set<Integer> utcMinutes = map(shifted, minute -> Math.floorMod(minute, 60));
    Set<Integer> utcHours = map(shifted, minute -> Math.floorMod(minute, DAY_MINUTES) / 60);
    boolean anyDate = everyDayOfTheMonth() && months.size() == 12;
    boolean daysFit =
        dayShifts.equals(Set.of(0)) || (anyDate && (everyWeekday() || dayShifts.size() == 1));
    int dayShift = dayShifts.iterator().next();
    return daysFit && utcMinutes.size() * utcHours.size() == shifted.size()
        ? Optional.of(
            new Cron(
                utcMinutes,
                utcHours,
                days,
                months,
                map(weekdays, day -> Math.floorMod(day + dayShift, 7)),
                eitherDay))
        : Optional.empty();
  }

  /** Oozie counts Sunday as 1, so the days go by name. */
  String forOozie() {
    return String.join(
        " ",
        list(minutes, 60, String::valueOf),
        list(hours, 24, String::valueOf),
        list(days, 31, String::valueOf),
        list(months, 12, String::valueOf),
        list(weekdays, 7, WEEKDAYS::get));
  }

  private static String list(Set<Integer> values, int all, IntFunction<String> name) {
    return values.size() == all
        ? "*"
        : values.stream().map(name::apply).collect(Collectors.joining(","));
  }
}
