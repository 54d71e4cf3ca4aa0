<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.triptych</groupId>
    <artifactId>triptych</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>triptych-jupyter</artifactId>
  <description>The notebooks' Java kernel.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.padreati</groupId>
      <artifactId>rapaio-jupyter-kernel</artifactId>
      <version>3.0.1</version>
      <!-- The jar holds all that it needs. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>tech.tablesaw</groupId>
      <artifactId>tablesaw-core</artifactId>
      <version>0.44.4</version>
    </dependency>
  </dependencies>
</project>
