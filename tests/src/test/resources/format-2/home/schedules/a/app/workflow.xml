<?xml version="1.0" encoding="UTF-8"?>
<!-- One slot of a schedule. A failed run is an outcome like any other; an action fails only when it
     is cut off, as by a restart, and the next one then goes on from where it was. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="slot">
  <parameters>
    <property><name>resource_manager</name></property>
    <property><name>name_node</name></property>
    <property><name>app</name></property>
    <property><name>home</name></property>
    <property><name>schedule</name></property>
    <property><name>action</name></property>
    <property><name>due</name></property>
    <property><name>first_slot</name></property>
  </parameters>

  <global>
    <resource-manager>${resource_manager}</resource-manager>
    <name-node>${name_node}</name-node>
  </global>

  <start to="run"/>

  <action name="run">
    <java>
      <main-class>org.triptych.stack.Relay</main-class>
      <arg>${app}/root</arg>
      <arg>${home}</arg>
      <arg>schedule</arg>
      <arg>slot</arg>
      <arg>${schedule}</arg>
      <arg>--action=${action}</arg>
      <arg>--due=${due}</arg>
      <arg>--first-slot=${first_slot}</arg>
    </java>
    <ok to="end"/>
    <error to="resume"/>
  </action>

  <action name="resume">
    <java>
      <main-class>org.triptych.stack.Relay</main-class>
      <arg>${app}/root</arg>
      <arg>${home}</arg>
      <arg>schedule</arg>
      <arg>slot</arg>
      <arg>${schedule}</arg>
      <arg>--action=${action}</arg>
      <arg>--due=${due}</arg>
      <arg>--first-slot=${first_slot}</arg>
    </java>
    <ok to="end"/>
    <error to="resume_again"/>
  </action>

  <action name="resume_again">
    <java>
      <main-class>org.triptych.stack.Relay</main-class>
      <arg>${app}/root</arg>
      <arg>${home}</arg>
      <arg>schedule</arg>
      <arg>slot</arg>
      <arg>${schedule}</arg>
      <arg>--action=${action}</arg>
      <arg>--due=${due}</arg>
      <arg>--first-slot=${first_slot}</arg>
    </java>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
