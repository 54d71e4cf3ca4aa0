<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.triptych</groupId>
    <artifactId>triptych</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>triptych-claims</artifactId>
  <description>Experiment files, measures, intervals and the judge: tables in, verdicts out.</description>

  <dependencies>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-documents</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- For checks/mutations. -->
    <profile>
      <id>mutations</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.22.1</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <param>org.triptych.runner.claims.*</param>
                <param>org.triptych.runner.statistics.*</param>
              </targetClasses>
              <!-- Not Expectation or Condition: JDK 17 crashes when Jackson reads a mutated record. -->
              <targetTests>org.triptych.runner.claims.*</targetTests>
              <outputFormats>CSV</outputFormats>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <parseSurefireConfig>false</parseSurefireConfig>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
