<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>containerservice-common</artifactId>
  <name>Armature for Kubernetes Fleet Manager, all versions</name>
  <description>Rules of fleets, and the progress of update runs, at any API version.</description>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>src-test-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
