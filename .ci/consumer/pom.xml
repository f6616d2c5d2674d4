<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- A user's project, which shares nothing with Armature's build. Maven gathers each program's jars, and
       check-consumer compiles and runs it. -->
  <groupId>example.consumer</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>batch</module>
    <module>fleet</module>
    <module>client</module>
    <module>kotlin</module>
    <module>pulumi</module>
    <module>spring</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>deployed</id>
      <activation>
        <property>
          <name>armature.repository</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>armature</id>
          <url>${armature.repository}</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
