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
