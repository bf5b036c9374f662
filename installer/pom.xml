<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>etude</groupId>
    <artifactId>etude-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>etude-installer</artifactId>
  <name>Etude installer</name>

  <properties>
    <!-- With true, only the portable application is built, which needs no tool beyond the JDK. -->
    <portableOnly>false</portableOnly>
  </properties>

  <dependencies>
    <dependency>
      <groupId>etude</groupId>
      <artifactId>etude</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <!-- At its usual level, dpkg takes minutes to compress the runtime. -->
              <environmentVariables>
                <DPKG_DEB_COMPRESSOR_LEVEL>1</DPKG_DEB_COMPRESSOR_LEVEL>
              </environmentVariables>
              <arguments>
                <argument>-Djava.awt.headless=true</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>etude.installer.Installer</argument>
                <argument>${project.basedir}</argument>
                <argument>${project.version}</argument>
                <argument>${portableOnly}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
