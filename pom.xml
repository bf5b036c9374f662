<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>etude</groupId>
  <artifactId>etude-parent</artifactId>
  <version>${revision}</version>
  <packaging>pom</packaging>
  <name>Etude parent</name>
  <description>A study and puzzle editor for Ataxx and TZAAR</description>

  <modules>
    <module>app</module>
  </modules>

  <properties>
    <!-- Etude's version, which the jar, the commands, the About box and the packages all take from here. -->
    <revision>1.2.0</revision>

    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <lint>all,-processing,-serial</lint>
    <!-- What checks the classes that use the Vector API. The checks profile names the linters here. -->
    <vector.checker>-proc:none</vector.checker>

    <flatlaf.version>3.8</flatlaf.version>
    <inter.version>4.1</inter.version>
    <miglayout.version>11.4.3</miglayout.version>
    <gson.version>2.15.0</gson.version>
    <picocli.version>4.7.7</picocli.version>
    <commonmark.version>0.33.0</commonmark.version>
    <jmustache.version>1.16</jmustache.version>
    <guessencoding.version>1.4</guessencoding.version>
    <commons-compress.version>1.28.0</commons-compress.version>
    <directories.version>26</directories.version>
    <sqlite.version>3.53.4.0</sqlite.version>
    <jspecify.version>1.0.1</jspecify.version>

    <junit.version>5.14.5</junit.version>
    <assertj.version>3.27.7</assertj.version>
    <assertj-swing.version>4.0.0-beta-3</assertj-swing.version>
    <cacio.version>1.18</cacio.version>
    <jqwik.version>1.9.3</jqwik.version>
    <archunit.version>1.5.0</archunit.version>
    <json-schema.version>1.8.1</json-schema.version>

    <!-- The last Error Prone that runs on Java 17. -->
    <error-prone.version>2.42.0</error-prone.version>
    <nullaway.version>0.14.4</nullaway.version>
    <palantir.version>2.103.0</palantir.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Otherwise each place that joins strings makes classes when it first runs, which slows the start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The linters and the null checker. Any other profile of this file turns them off, unless they are named too. -->
    <profile>
      <id>checks</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <properties>
        <source.checker>-Xplugin:ErrorProne -Xep:DefaultLocale:ERROR -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</source.checker>
        <vector.checker>${source.checker}</vector.checker>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <compilerArgs combine.children="append">
                <arg>-Xlint:${lint}</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${source.checker}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>${palantir.version}</version>
                </palantirJavaFormat>
              </java>
            </configuration>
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

    <!-- A build that skips the tests skips the checks too. -->
    <profile>
      <id>unchecked</id>
      <activation>
        <property>
          <name>skipTests</name>
        </property>
      </activation>
    </profile>

    <!-- Builds the portable application and this system's package into installer/target. -->
    <profile>
      <id>installer</id>
      <modules>
        <module>installer</module>
      </modules>
    </profile>

    <!-- Builds the jar, untested, and opens the window; the app module does the opening. -->
    <profile>
      <id>run</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>pre-integration-test</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
