<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>batch-common</artifactId>
  <name>Armature for Azure Batch, all versions</name>
  <description>Rules, health and autoscale formulas of Azure Batch pools, at any API version.</description>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-core</artifactId>
    </dependency>
  </dependencies>
</project>
