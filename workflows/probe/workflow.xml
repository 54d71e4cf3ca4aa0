<?xml version="1.0" encoding="UTF-8"?>
<!-- What 'triptych doctor' runs on a cluster, once for each engine. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="probe">
  <parameters>
    <property><name>resource_manager</name></property>
    <property><name>name_node</name></property>
    <property><name>step_memory_mb</name></property>
    <property><name>short_step_options</name></property>
    <property><name>spark_options</name></property>
    <property><name>hbase_site</name></property>
    <property><name>engine</name></property>
    <property><name>out</name></property>
    <property><name>spark_master</name><value>none</value></property>
  </parameters>

  <global>
    <resource-manager>${resource_manager}</resource-manager>
    <name-node>${name_node}</name-node>
    <configuration>
      <property>
        <name>oozie.launcher.memory.mb</name>
        <value>${step_memory_mb}</value>
      </property>
      <property>
        <name>oozie.launcher.javaopts</name>
        <value>${short_step_options}</value>
      </property>
    </configuration>
  </global>

  <start to="engine"/>

  <decision name="engine">
    <switch>
      <case to="spark">${engine eq 'spark'}</case>
      <default to="java"/>
    </switch>
  </decision>

  <action name="java">
    <java>
      <main-class>org.triptych.probe.Probe</main-class>
      <arg>--out=${out}</arg>
      <arg>--engine=${engine}</arg>
      <arg>--hbase-site=${hbase_site}</arg>
    </java>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <action name="spark">
    <spark xmlns="uri:oozie:spark-action:1.0">
      <master>${spark_master}</master>
      <mode>client</mode>
      <name>probe</name>
      <class>org.triptych.probe.Probe</class>
      <jar>${wf:appPath()}/lib/triptych-probe.jar</jar>
      <spark-opts>${spark_options}</spark-opts>
      <arg>--out=${out}</arg>
      <arg>--engine=spark</arg>
    </spark>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
