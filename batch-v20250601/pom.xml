<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>batch-v20250601</artifactId>
  <name>Armature for Azure Batch 2025-06-01</name>
  <description>Azure Batch pools at API version 2025-06-01: models and requests.</description>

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
  </dependencies>
</project>
