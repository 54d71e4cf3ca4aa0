package org.triptych.runner.schedule;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;

/**
 * When a coordinator's slots fall.
 *
 * @param frequency a number of units, or a cron expression in UTC
 * @param start the first slot, as an instant
 * @param onlyDays the days of the month on which a slot counts, where Oozie cannot be told; all if
 *     empty
 */
public record Timing(
    Unit unit, String frequency, String start, String zone, List<Integer> onlyDays) {
  /** Only days and months follow daylight saving time in Oozie. */
  public enum Unit {
    MINUTES,
    DAYS,
    MONTHS,
    CRON
  }

  /** A region such as {@code Asia/Tokyo}, or an offset such as {@code GMT+8}. */
  public static ZoneId zoneOf(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new InputException(
          Spelling.unknown("time zone", name, ZoneId.getAvailableZoneIds()), e);
    }
  }

  /** An interval such as {@code 90m}, {@code 6h}, {@code 1d} or {@code 2w}, from this minute on. */
  public static Timing every(String interval, ZonedDateTime now) {
    Matcher parts =
        Pattern.compile("([1-9]\\d{0,4}) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)")
            .matcher(interval.strip().toLowerCase(Locale.ROOT));
    InputException.require(
        parts.matches(), "\"" + interval + "\" is no interval; write one as 30m, 6h, 1d or 2w");
    int count = Integer.parseInt(parts.group(1));
    return switch (parts.group(2).charAt(0)) {
      case 'm' -> of(Unit.MINUTES, count, now);
      case 'h' -> of(Unit.MINUTES, 60 * count, now);
      case 'd' -> of(Unit.DAYS, count, now);
      default -> of(Unit.DAYS, 7 * count, now);
    };
  }

  /** A plain daily, weekly or monthly expression becomes an interval, which keeps to its zone. */
  public static Timing cron(String expression, ZonedDateTime now) {
    Cron cron = Cron.parse(expression);
    ZonedDateTime first =
        cron.after(now)
            .findFirst()
            .orElseThrow(() -> new InputException("no date fits \"" + expression + "\""));
    if (cron.needsBothDays()) {
      // Oozie would fire on either. So it gets the days of the week, and the slots on other dates
      // pass.
      Timing weekly = of(expression, cron.onEveryDayOfTheMonth(), first);
      return new Timing(
          weekly.unit, weekly.frequency, weekly.start, weekly.zone, List.copyOf(cron.days()));
    }
    return of(expression, cron, first);
  }

  private static Timing of(String expression, Cron cron, ZonedDateTime first) {
    // A first slot that the clocks skip would move all later ones.
    boolean plain =
        cron.minutes().size() == 1
            && cron.hours().equals(Set.of(first.getHour()))
            && cron.months().size() == 12;
    if (plain
        && cron.everyDayOfTheMonth()
        && (cron.everyWeekday() || cron.weekdays().size() == 1)) {
      return of(Unit.DAYS, cron.everyWeekday() ? 1 : 7, first);
    }
    if (plain && cron.everyWeekday() && cron.days().size() == 1 && first.getDayOfMonth() <= 28) {
      return of(Unit.MONTHS, 1, first);
    }
    Cron utc =
        cron.inUtc(first.getOffset())
            .orElseThrow(
                () ->
                    new InputException(
                        "Oozie reads cron in UTC, where no one expression says \""
                            + expression
                            + "\" in "
                            + first.getZone()
                            + "; write it for --zone UTC, or divide it into two schedules"));
    return of(Unit.CRON, utc.forOozie(), first);
  }

  static Timing of(Unit unit, Object frequency, ZonedDateTime first) {
    return new Timing(
        unit,
        frequency.toString(),
        first.toInstant().truncatedTo(ChronoUnit.MINUTES).toString(),
        first.getZone().getId(),
        List.of());
  }

  /** The slots from this minute on. */
  public Stream<ZonedDateTime> from(Instant now) {
    ZonedDateTime first = Instant.parse(start).atZone(ZoneId.of(zone));
    Instant minute = now.truncatedTo(ChronoUnit.MINUTES);
    Stream<ZonedDateTime> slots =
        unit == Unit.CRON
            ? Cron.parse(frequency)
                .after(minute.minusSeconds(1).atZone(ZoneOffset.UTC))
                .map(time -> time.withZoneSameInstant(first.getZone()))
            : LongStream.iterate(0, count -> count + Long.parseLong(frequency))
                .mapToObj(count -> first.plus(count, ChronoUnit.valueOf(unit.name())));
    return slots
        .filter(time -> !time.toInstant().isBefore(minute) && !time.isBefore(first))
        .filter(
            time ->
                onlyDays.isEmpty()
                    || onlyDays.contains(
                        (unit == Unit.CRON ? time.withZoneSameInstant(first.getOffset()) : time)
                            .getDayOfMonth()));
  }

  /** When the clocks next change, if these slots will then move by the clock. */
  public Optional<LocalDate> slipsOn() {
    return Optional.ofNullable(ZoneId.of(zone).getRules().nextTransition(Instant.parse(start)))
        .filter(
            change ->
                unit == Unit.CRON
                    ? !frequency.endsWith(" * * * *")
                    : unit == Unit.MINUTES && Long.parseLong(frequency) > 60)
        .map(change -> change.getDateTimeBefore().toLocalDate());
  }

  /** The coordinator's properties. */
  Map<String, String> properties() {
    return Map.of(
        "unit",
        unit.name().toLowerCase(Locale.ROOT),
        "frequency",
        frequency,
        "start",
        forOozie(Instant.parse(start)),
        "zone",
        unit == Unit.DAYS || unit == Unit.MONTHS
            ? TimeZone.getTimeZone(ZoneId.of(zone).normalized()).getID()
            : "UTC");
  }

  static String forOozie(Instant time) {
    return DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm'Z'", Locale.ROOT)
        .withZone(ZoneOffset.UTC)
        .format(time);
  }
}
