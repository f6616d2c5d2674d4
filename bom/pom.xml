<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of Jackson and Immutables would be forced on users. -->
  <groupId>dev.armature</groupId>
  <artifactId>bom</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>

  <name>Armature's versions</name>
  <description>Keeps all of Armature's modules at one version.</description>
  <!-- This and the addresses under scm are placeholders, until the project has a public home. -->
  <url>https://armature.example</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>Armature maintainers</name>
      <organization>Armature maintainers</organization>
      <organizationUrl>https://armature.example</organizationUrl>
    </developer>
  </developers>

  <scm>
    <connection>scm:git:https://armature.example/armature.git</connection>
    <developerConnection>scm:git:ssh://git@armature.example/armature.git</developerConnection>
    <url>https://armature.example/armature</url>
  </scm>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>sdk-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>batch-common</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>batch-v20240701</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>batch-v20250601</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>containerservice-common</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>containerservice-v20240202preview</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>containerservice-v20260601</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>sdk-client</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>sdk-files</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>sdk-pulumi</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.armature</groupId>
        <artifactId>src-test-fixtures</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <!-- So that mvn spotless:apply can be run on the whole project. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
