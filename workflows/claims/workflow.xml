<?xml version="1.0" encoding="UTF-8"?>
<!-- Sets one experiment's measurements beside its paper's figures, and judges its claims. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="claims">
  <parameters>
    <property><name>resource_manager</name></property>
    <property><name>name_node</name></property>
    <property><name>step_memory_mb</name></property>
    <property><name>short_step_options</name></property>
    <property><name>work_dir</name></property>
    <property><name>experiment</name></property>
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

  <start to="judge"/>

  <action name="judge">
    <java>
      <prepare>
        <delete path="${work_dir}/${experiment}/claims"/>
      </prepare>
      <main-class>org.triptych.runner.claims.JudgeClaims</main-class>
      <arg>--out=${work_dir}/${experiment}/claims</arg>
      <arg>--steps=${work_dir}/${experiment}</arg>
      <arg>--plan=${work_dir}/${experiment}/plan.json</arg>
    </java>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
