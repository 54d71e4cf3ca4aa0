<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.triptych</groupId>
    <artifactId>triptych</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>triptych-sentences-cli</artifactId>
  <description>The commands under 'triptych sentences'.</description>

  <dependencies>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-wordnet-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-sentences</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-commands</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
