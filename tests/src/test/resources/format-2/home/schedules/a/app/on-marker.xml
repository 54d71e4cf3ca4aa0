<?xml version="1.0" encoding="UTF-8"?>
<!-- One slot at a time waits for the ready marker, and takes it when it starts. -->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" name="${schedule}" start="${start}" end="${end}" timezone="UTC" frequency="1">
  <controls>
    <timeout>-1</timeout>
    <concurrency>1</concurrency>
    <execution>FIFO</execution>
    <throttle>1</throttle>
  </controls>
  <datasets>
    <dataset name="watched" frequency="1" initial-instance="${start}" timezone="UTC">
      <uri-template>file://${app}/watched</uri-template>
      <done-flag>_READY</done-flag>
    </dataset>
  </datasets>
  <input-events>
    <data-in name="ready" dataset="watched">
      <instance>${coord:current(0)}</instance>
    </data-in>
  </input-events>
  <action>
    <workflow>
      <app-path>file://${app}</app-path>
      <configuration>
        <property><name>action</name><value>${coord:actionId()}</value></property>
        <property><name>due</name><value>${coord:nominalTime()}</value></property>
      </configuration>
    </workflow>
  </action>
</coordinator-app>
