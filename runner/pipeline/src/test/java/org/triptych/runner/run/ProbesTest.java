package org.triptych.runner.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          only recognizes class file versions up to 52.0|a node runs Java 8
          /bin/bash: line 1: /opt/jdk/bin/java: No such file or directory|no Java in /opt/jdk
          java.lang.Error: Enabling a Security Manager is not supported.|too new
          nothing of note|it was killed
          """)
  void aLauncherThatCannotStartIsExplainedFromItsLog(String log, String explanation) {
    assertThat(Probes.explained("it was killed\nat once", log)).contains(explanation);
  }
}
