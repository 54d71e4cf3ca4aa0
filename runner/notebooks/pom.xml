<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.triptych</groupId>
    <artifactId>triptych</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>triptych-notebooks</artifactId>
  <description>The notebooks' Java kernel, and what their cells can call.</description>

  <dependencies>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-cli</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.dflib.jjava</groupId>
      <artifactId>jjava-jupyter</artifactId>
      <version>1.0-a6</version>
    </dependency>
    <dependency>
      <groupId>tech.tablesaw</groupId>
      <artifactId>tablesaw-core</artifactId>
      <version>0.44.4</version>
    </dependency>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-formats</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
