<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.triptych</groupId>
    <artifactId>triptych</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>triptych-services</artifactId>
  <description>Settings and life cycle of the embedded Oozie and HBase servers.</description>

  <dependencies>
    <dependency>
      <groupId>org.triptych</groupId>
      <artifactId>triptych-system</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
