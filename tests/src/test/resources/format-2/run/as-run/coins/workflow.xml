<?xml version="1.0" encoding="UTF-8"?><workflow-app xmlns="uri:oozie:workflow:1.0" name="commands">
<global>
  <resource-manager>${resource_manager}</resource-manager>
  <name-node>${name_node}</name-node>
  <configuration>
    <property><name>oozie.launcher.javaopts</name><value>-Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</value></property>
  </configuration>
</global>
<start to="reuse-count"/>
<action name="count"><java><prepare><delete path="${work_dir}/coins/count"/>
</prepare>
<main-class>org.triptych.stack.ShellCommand</main-class>
<arg>${commands_dir}/count</arg>
<arg>OUT=${work_dir}/coins/count</arg>
</java>
<ok to="reuse-size"/>
<error to="command-failed"/>
</action>
<action name="size"><java><prepare><delete path="${work_dir}/coins/size"/>
</prepare>
<main-class>org.triptych.stack.ShellCommand</main-class>
<arg>${commands_dir}/size</arg>
<arg>OUT=${work_dir}/coins/size</arg>
</java>
<ok to="reuse-share"/>
<error to="command-failed"/>
</action>
<action name="share"><java><prepare><delete path="${work_dir}/coins/share"/>
</prepare>
<main-class>org.triptych.stack.ShellCommand</main-class>
<arg>${commands_dir}/share</arg>
<arg>OUT=${work_dir}/coins/share</arg>
<arg>count=${work_dir}/coins/count</arg>
</java>
<ok to="reuse-triptych-claims"/>
<error to="command-failed"/>
</action>
<kill name="command-failed"><message>a command failed</message>
</kill>

<action name="triptych-claims"><sub-workflow><app-path>${app_dir}/triptych-claims</app-path>
<propagate-configuration/>
<configuration><property><name>experiment</name>
<value>coins</value>
</property>
</configuration>
</sub-workflow>
<ok to="all-done"/>
<error to="triptych-failed"/>
</action>
<kill name="triptych-failed"><message>the claims could not be judged</message>
</kill>
<decision name="reuse-count"><switch><case to="reuse-size">${fs:exists(concat(work_dir, '/reused-steps/count'))}</case>
<default to="count"/>
</switch>
</decision>
<decision name="reuse-size"><switch><case to="reuse-share">${fs:exists(concat(work_dir, '/reused-steps/size'))}</case>
<default to="size"/>
</switch>
</decision>
<decision name="reuse-share"><switch><case to="reuse-triptych-claims">${fs:exists(concat(work_dir, '/reused-steps/share'))}</case>
<default to="share"/>
</switch>
</decision>
<decision name="reuse-triptych-claims"><switch><case to="all-done">${fs:exists(concat(work_dir, '/reused-steps/claims'))}</case>
<default to="triptych-claims"/>
</switch>
</decision>
<end name="all-done"/></workflow-app>
