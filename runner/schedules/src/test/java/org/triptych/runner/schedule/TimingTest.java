package org.triptych.runner.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.InputException;

class TimingTest {
  private static final ZonedDateTime WEDNESDAY =
      ZonedDateTime.parse("2026-03-25T12:00+01:00[Europe/Berlin]");

  private static List<String> next(Timing timing, int count) {
    return timing
        .from(WEDNESDAY.toInstant())
        .limit(count)
        .map(time -> time.toOffsetDateTime().toString())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "7", "sun"})
  void sundayIsCronsSunday(String day) {
    assertThat(Timing.cron("0 9,15 * * " + day, WEDNESDAY).frequency()).isEqualTo("0 7,13 * * SUN");
    assertThat(next(Timing.cron("0 9 * * " + day, WEDNESDAY), 1))
        .containsExactly("2026-03-29T09:00+02:00");
  }

  @Test
  void aDailyTimeFollowsTheClocksAndAnyOtherSaysThatItCannot() {
    Timing daily = Timing.cron("30 4 * * *", WEDNESDAY);
    assertThat(next(daily, 4)).endsWith("2026-03-28T04:30+01:00", "2026-03-29T04:30+02:00");
    assertThat(daily.slipsOn()).isEmpty();
    assertThat(Timing.cron("30 4 * * 1-5", WEDNESDAY).slipsOn())
        .hasValue(LocalDate.of(2026, 3, 29));
    assertThat(Timing.every("6h", WEDNESDAY).slipsOn()).isPresent();
  }

  /**
   * In cron a day field that starts with a star is free, so then both must fit; otherwise either
   * will do.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 12 */2 * 1|04-13 04-27 05-11 05-25
          0 12 */2 * 1,2|03-31 04-07 04-13 04-21
          0 12 1-7 * */7|04-05 05-03 06-07 07-05
          0 12 1-31/2 * 1|03-27 03-29 03-30 03-31
          0 12 1-31 * 1|03-26 03-27 03-28 03-29
          0 12 15 * 0-6|03-26 03-27 03-28 03-29
          0 12 */1 * 1|03-30 04-06 04-13 04-20
          """)
  void theTwoDayFieldsCombineAsInCron(String expression, String dates) {
    ZonedDateTime evening = WEDNESDAY.plusHours(6);
    assertThat(
            Timing.cron(expression, evening)
                .from(evening.toInstant())
                .limit(4)
                .map(time -> time.toLocalDate().toString().substring(5)))
        .containsExactly(dates.split(" "));
  }

  @Test
  void theDayOfTheMonthIsTheZonesOwn() {
    assertThat(
            next(
                Timing.cron(
                    "0 2 */2 * 1,5", WEDNESDAY.withZoneSameInstant(ZoneId.of("Asia/Tokyo"))),
                3))
        .containsExactly(
            "2026-03-27T02:00+09:00", "2026-04-03T02:00+09:00", "2026-04-13T02:00+09:00");
  }

  @Test
  void theDayShiftsWithTheZone() {
    assertThat(
            Timing.cron("0 2 * * MON,FRI", WEDNESDAY.withZoneSameInstant(ZoneId.of("Asia/Tokyo")))
                .frequency())
        .isEqualTo("0 17 * * SUN,THU");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*/20 8-12/2 * * *|0,20,40 8,10,12 * * *",
        "*/60 5/12 * * *|0 5,17 * * *",
        "0 0 */10 jan,JUL-aug *|0 0 1,11,21,31 1,7,8 *",
        "0 0 * * FRI-SUN|0 0 * * SUN,FRI,SAT",
        "0 0 * * SUN-TUE,5-7|0 0 * * SUN,MON,TUE,FRI,SAT",
        "@weekly|0 0 * * SUN"
      })
  void listsRangesStepsAndNamesMeanWhatTheyDoInCron(String expression, String values) {
    assertThat(Cron.parse(expression).forOozie()).isEqualTo(values);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GMT+8", "GMT+08:00", "UTC+8", "+08:00", "Etc/GMT-8"})
  void anOffsetIsAZoneUnderTheNameThatOozieKnows(String zone) {
    Timing monthly = Timing.cron("0 2 1 * *", WEDNESDAY.withZoneSameInstant(Timing.zoneOf(zone)));
    assertThat(monthly.properties())
        .containsEntry("zone", "GMT+08:00")
        .containsEntry("start", "2026-03-31T18:00Z");
  }

  @ParameterizedTest
  @CsvSource({
    "0 0 L * *,no day",
    "0 0 * * 1#2,no day of the week",
    "0 9-5 * * *,no hour",
    "0 1-24/2 * * *,no hour",
    "1-9/ * * * *,no minute",
    "* * *,five fields",
    "61 * * * *,no minute",
    "0 0 30 2 *,no date fits",
    "0 0-5 * * 1,no one expression",
    "*/0 * * * *,no minute"
  })
  void whatCannotBeKeptIsRefused(String expression, String reason) {
    assertThatThrownBy(() -> Timing.cron(expression, WEDNESDAY))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }
}
