<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.armature</groupId>
  <artifactId>armature-parent</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>

  <name>Armature</name>
  <description>Typed, immutable classes for Azure Batch pools and Kubernetes Fleet Manager update runs.</description>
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

  <scm child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false"
       child.scm.url.inherit.append.path="false">
    <connection>scm:git:https://armature.example/armature.git</connection>
    <developerConnection>scm:git:ssh://git@armature.example/armature.git</developerConnection>
    <url>https://armature.example/armature</url>
  </scm>

  <modules>
    <module>src-test-fixtures</module>
    <module>sdk-core</module>
    <module>batch-common</module>
    <module>batch-v20240701</module>
    <module>batch-v20250601</module>
    <module>containerservice-common</module>
    <module>containerservice-v20240202preview</module>
    <module>containerservice-v20260601</module>
    <module>sdk-client</module>
    <module>sdk-files</module>
    <module>sdk-pulumi</module>
    <module>bom</module>
    <module>cli</module>
    <module>conformance</module>
    <module>examples</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The time on every entry of every jar, so that two builds give the same bytes. -->
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <jackson.version>2.23.0</jackson.version>
    <jackson.oldest.version>2.15.0</jackson.oldest.version>
    <jackson3.version>3.3.0</jackson3.version>
    <immutables.version>2.12.2</immutables.version>
    <junit.version>5.14.4</junit.version>
    <junit.platform.version>1.14.4</junit.platform.version>
    <!-- The last Error Prone that runs on JDK 17. -->
    <errorprone.version>2.42.0</errorprone.version>
    <nullaway.version>0.14.4</nullaway.version>

    <!-- A module that has models sets this to false. -->
    <builderJavadoc.skip>true</builderJavadoc.skip>

    <!-- Off, because Immutables' jar trips them:
           processing          its processor claims none of the annotations that it reads
           requires-automatic  it has no module descriptor
           exports             its annotations stand on public classes, and users must not need it -->
    <lint.javac>-Xlint:all,-processing,-requires-automatic,-exports</lint.javac>
    <lint.errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -XepOpt:NullAway:OnlyNullMarked=true</lint.errorprone>
  </properties>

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
        <artifactId>src-test-fixtures</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>${jackson.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>tools.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>${jackson3.version}</version>
      </dependency>
      <dependency>
        <groupId>org.immutables</groupId>
        <artifactId>value</artifactId>
        <version>${immutables.version}</version>
        <scope>provided</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <!-- The core finds a model's fields by the names of its constructor's parameters. -->
            <parameters>true</parameters>
            <useModulePath>false</useModulePath>
            <forkCount>2</forkCount>
            <annotationProcessorPaths>
              <path>
                <groupId>org.immutables</groupId>
                <artifactId>value</artifactId>
                <version>${immutables.version}</version>
              </path>
            </annotationProcessorPaths>
            <compilerArgs>
              <!-- The default way to join strings spins up method handles, which slows a JVM's start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <forkCount>2</forkCount>
            <!-- Test runs are too short for the optimising compiler to pay for itself. -->
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <show>public</show>
            <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
            <!-- Given this file by name, JDK 25 documents all that it exports. The tool still finds and reads it. -->
            <sourceFileExcludes>
              <sourceFileExclude>module-info.java</sourceFileExclude>
            </sourceFileExcludes>
            <!-- "missing" would demand a @param and a @return where one sentence says it all. -->
            <doclint>all,-missing</doclint>
            <failOnWarnings>true</failOnWarnings>
            <quiet>true</quiet>
            <notimestamp>true</notimestamp>
            <locale>en</locale>
            <use>false</use>
            <bottom>Armature ${project.version}, under the Apache License 2.0.</bottom>
            <!-- These would look for other projects' pages. The tool links to the JDK's without the network. -->
            <detectJavaApiLink>false</detectJavaApiLink>
            <detectOfflineLinks>false</detectOfflineLinks>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
                <include>tools/*.java</include>
              </includes>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The linters and the type checker. On unless -Dquick is given. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${lint.javac}</arg>
                    <arg>${lint.errorprone} -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${lint.errorprone} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <!-- The tools run from source. They are compiled here only to be linted. -->
              <execution>
                <id>tools</id>
                <inherited>false</inherited>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/tools</root>
                  </compileSourceRoots>
                  <compilerArgs combine.children="append">
                    <arg>${lint.javac}</arg>
                    <arg>${lint.errorprone} -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Tests against Microsoft's examples and recordings run when that data lies beside the clone. -->
    <profile>
      <id>reference-data</id>
      <activation>
        <file>
          <exists>${maven.multiModuleProjectDirectory}/../shared/model.json</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <armature.shared>${maven.multiModuleProjectDirectory}/../shared</armature.shared>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds the sources and Javadoc jars that Maven Central asks for. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>builder-javadoc</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${builderJavadoc.skip}</skip>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>compile</classpathScope>
                  <arguments combine.self="override">
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>${project.basedir}/../tools/BuilderJavadoc.java</argument>
                    <argument>${project.build.directory}/generated-sources/annotations</argument>
                    <argument>${project.build.sourceDirectory}</argument>
                    <argument>${project.basedir}/../sdk-core/src/main/java/dev/armature/core</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Runs Jazzer on the test class that -Dfuzz names, such as conformance/json/ReaderFuzzer, for -Dfuzz.seconds.
         The name is a path so that only the module that holds the class runs it. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
        <file>
          <exists>${basedir}/src/test/java/dev/armature/${fuzz}.java</exists>
        </file>
      </activation>
      <properties>
        <fuzz.seconds>600</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <goals>
                  <goal>regex-property</goal>
                </goals>
                <configuration>
                  <name>fuzz.class</name>
                  <value>dev/armature/${fuzz}</value>
                  <regex>/</regex>
                  <replacement>.</replacement>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <!-- It holds the corpus, and any input that fails. -->
                  <workingDirectory>${project.build.directory}/fuzz/${fuzz}</workingDirectory>
                  <arguments>
                    <argument>-Xmx512m</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=${fuzz.class}</argument>
                    <argument>--instrumentation_includes=dev.armature.**${path.separator}com.fasterxml.jackson.core.**</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-timeout=25</argument>
                    <argument>.</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Dquick -P api: writes each module's api.txt anew. -->
    <profile>
      <id>api</id>
      <build>
        <defaultGoal>test</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <test>ApiListingTest</test>
              <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
              <systemPropertyVariables>
                <armature.api.write>true</armature.api.write>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -P quickstart: compiles, and runs the example. It stands after lint in order to overrule it. -->
    <profile>
      <id>quickstart</id>
      <build>
        <defaultGoal>compile</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <annotationProcessorPaths combine.self="override">
                    <path>
                      <groupId>org.immutables</groupId>
                      <artifactId>value</artifactId>
                      <version>${immutables.version}</version>
                    </path>
                  </annotationProcessorPaths>
                  <compilerArgs combine.self="override">
                    <arg>-XDstringConcat=inline</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
