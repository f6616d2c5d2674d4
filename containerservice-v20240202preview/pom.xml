<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>containerservice-v20240202preview</artifactId>
  <name>Armature for Kubernetes Fleet Manager</name>
  <description>Fleets, members, strategies and update runs at API version 2024-02-02-preview.</description>

  <properties>
    <builderJavadoc.skip>false</builderJavadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>containerservice-common</artifactId>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value</artifactId>
    </dependency>
  </dependencies>
</project>
