<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>sdk-files</artifactId>
  <name>Armature files</name>
  <description>Reads templates, Bicep, and the JSON and YAML of the Azure CLI, and writes templates and Java.</description>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>batch-v20240701</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>batch-v20250601</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>containerservice-v20240202preview</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>containerservice-v20260601</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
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
