<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.armature</groupId>
    <artifactId>armature-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <name>Armature examples</name>
  <description>The quick start and the examples of the manual. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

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
      <groupId>dev.armature</groupId>
      <artifactId>sdk-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>sdk-client</artifactId>
    </dependency>
    <!-- Without a binding, SLF4J greets the quick start's users with a warning. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.36</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.armature</groupId>
      <artifactId>src-test-fixtures</artifactId>
    </dependency>
    <!-- Only tests use it, but test scope would hide it from azure-core at run time. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>quickstart</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.armature.examples.QuickStart</mainClass>
                  <!-- The HTTP client's idle threads would hold Maven up for 15 seconds. -->
                  <cleanupDaemonThreads>false</cleanupDaemonThreads>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>rollout</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.armature.examples.Rollout</mainClass>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
