<?xml version="1.0" encoding="UTF-8"?>
<!-- Slots by the clock. The frequency counts the unit, or is a cron expression in UTC. -->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" name="${schedule}" start="${start}" end="${end}" timezone="${zone}"
    frequency="${unit eq 'days' ? coord:days(frequency) : (unit eq 'months' ? coord:months(frequency) : frequency)}">
  <controls>
    <timeout>-1</timeout>
    <concurrency>1</concurrency>
    <execution>${execution}</execution>
  </controls>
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
