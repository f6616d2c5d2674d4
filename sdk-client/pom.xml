<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>sdk-client</artifactId>
  <name>Armature client</name>
  <description>Sends Armature's requests to Azure Resource Manager, and works out which to send.</description>

  <dependencies>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-core</artifactId>
      <version>1.59.1</version>
      <!-- Its Jackson is declared below at ours, so that a user's build sees one version of each jar. -->
      <exclusions>
        <exclusion>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.fasterxml.jackson.datatype</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
    </dependency>
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-core-http-jdk-httpclient</artifactId>
      <version>1.1.7</version>
      <exclusions>
        <exclusion>
          <groupId>com.azure</groupId>
          <artifactId>azure-core</artifactId>
        </exclusion>
      </exclusions>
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
      <artifactId>src-test-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the manual's example compiles. -->
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-identity</artifactId>
      <version>1.18.4</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>com.azure</groupId>
          <artifactId>azure-core-http-netty</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Microsoft's own client, to show that FakeArm does not suit ours alone. -->
    <dependency>
      <groupId>com.azure.resourcemanager</groupId>
      <artifactId>azure-resourcemanager-batch</artifactId>
      <version>1.1.0-beta.2</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>com.azure</groupId>
          <artifactId>azure-core-http-netty</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
