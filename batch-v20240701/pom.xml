<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>batch-v20240701</artifactId>
  <name>Armature for Azure Batch</name>
  <description>Azure Batch pools at API version 2024-07-01: models and requests.</description>

  <properties>
    <builderJavadoc.skip>false</builderJavadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>batch-common</artifactId>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>src-test-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
