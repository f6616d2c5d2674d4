<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>conformance</artifactId>
  <name>Armature conformance tests</name>
  <description>Tests that need real models or span modules. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>batch-v20240701</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>batch-v20250601</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>containerservice-v20240202preview</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>containerservice-v20260601</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-client</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-files</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>src-test-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-pulumi</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
