<?xml version="1.0" encoding="UTF-8"?>
<!-- Li and Li: Design and Implementation of Recommendation System Based on Spark. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="itemcf">
  <parameters>
    <property><name>resource_manager</name></property>
    <property><name>name_node</name></property>
    <property><name>step_memory_mb</name></property>
    <property><name>short_step_options</name></property>
    <property><name>work_dir</name></property>
    <property><name>itemcf_ratings</name></property>
    <property><name>spark_master</name></property>
    <property><name>spark_options</name></property>
    <property><name>app_dir</name></property>
    <property><name>itemcf_seed</name></property>
    <property><name>itemcf_test_share</name></property>
    <property><name>itemcf_k</name></property>
    <property><name>itemcf_n</name></property>
    <property><name>itemcf_neighbours_of</name></property>
    <property><name>itemcf_min_item_count</name></property>
    <property><name>itemcf_min_pair_count</name></property>
    <property><name>itemcf_blocks</name></property>
    <property><name>itemcf_repeats</name></property>
    <property><name>itemcf_l</name></property>
    <property><name>itemcf_k_reading_test_share</name></property>
    <property><name>long_step_options</name></property>
    <property><name>itemcf_method_repeats</name></property>
    <property><name>itemcf_methods</name></property>
    <property><name>itemcf_ease_items</name></property>
    <property><name>itemcf_time_repeats</name></property>
    <property><name>itemcf_file_encoding</name><value>UTF-8</value></property>
    <property><name>itemcf_columns</name><value></value></property>
    <property><name>itemcf_bad_rows</name><value>refuse</value></property>
    <property><name>itemcf_time_budget</name><value>2</value></property>
    <property><name>itemcf_protocols</name><value>few</value></property>
    <property><name>itemcf_published_table3</name><value>none</value></property>
    <property><name>itemcf_copies</name><value>1</value></property>
    <property><name>nodes</name><value>1</value></property>
    <property><name>node_cores</name><value>1</value></property>
    <property><name>cpus_per_node</name><value>0</value></property>
    <property><name>journal_dir</name><value>none</value></property>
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

  <start to="prepare"/>

  <action name="prepare">
    <java>
      <prepare>
        <delete path="${work_dir}/itemcf/prepare"/>
      </prepare>
      <main-class>org.triptych.itemcf.spark.PrepareRatings</main-class>
      <arg>--out=${work_dir}/itemcf/prepare</arg>
      <arg>--ratings=${itemcf_ratings}</arg>
      <arg>--file-encoding=${itemcf_file_encoding}</arg>
      <arg>--columns-file=${itemcf_columns}</arg>
      <arg>--bad-rows=${itemcf_bad_rows}</arg>
    </java>
    <ok to="evaluate"/>
    <error to="failed"/>
  </action>

  <action name="evaluate">
    <spark xmlns="uri:oozie:spark-action:1.0">
      <prepare>
        <delete path="${work_dir}/itemcf/evaluate"/>
      </prepare>
      <master>${spark_master}</master>
      <mode>client</mode>
      <name>itemcf evaluate</name>
      <class>org.triptych.itemcf.spark.EvaluateOnSpark</class>
      <jar>${app_dir}/itemcf/lib/triptych-itemcf-spark.jar</jar>
      <spark-opts>${spark_options}</spark-opts>
      <arg>--out=${work_dir}/itemcf/evaluate</arg>
      <arg>--ratings=${work_dir}/itemcf/prepare/ratings.tsv</arg>
      <arg>--seed=${itemcf_seed}</arg>
      <arg>--test-share=${itemcf_test_share}</arg>
      <arg>--k=${itemcf_k}</arg>
      <arg>--n=${itemcf_n}</arg>
      <arg>--neighbours-of=${itemcf_neighbours_of}</arg>
      <arg>--min-item-count=${itemcf_min_item_count}</arg>
      <arg>--min-pair-count=${itemcf_min_pair_count}</arg>
      <arg>--blocks=${itemcf_blocks}</arg>
      <arg>--repeats=${itemcf_repeats}</arg>
      <arg>--l=${itemcf_l}</arg>
      <arg>--k-reading-test-share=${itemcf_k_reading_test_share}</arg>
    </spark>
    <ok to="protocols"/>
    <error to="failed"/>
  </action>

  <action name="protocols">
    <java>
      <prepare>
        <delete path="${work_dir}/itemcf/protocols"/>
      </prepare>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>${long_step_options}</value>
        </property>
      </configuration>
      <main-class>org.triptych.itemcf.spark.SearchProtocols</main-class>
      <arg>--out=${work_dir}/itemcf/protocols</arg>
      <arg>--ratings=${work_dir}/itemcf/prepare/ratings.tsv</arg>
      <arg>--published=${itemcf_published_table3}</arg>
      <arg>--protocols=${itemcf_protocols}</arg>
      <arg>--seed=${itemcf_seed}</arg>
      <arg>--repeats=${itemcf_repeats}</arg>
    </java>
    <ok to="quality"/>
    <error to="failed"/>
  </action>

  <action name="quality">
    <java>
      <prepare>
        <delete path="${work_dir}/itemcf/quality"/>
      </prepare>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>${long_step_options}</value>
        </property>
      </configuration>
      <main-class>org.triptych.itemcf.spark.CompareMethods</main-class>
      <arg>--out=${work_dir}/itemcf/quality</arg>
      <arg>--ratings=${work_dir}/itemcf/prepare/ratings.tsv</arg>
      <arg>--seed=${itemcf_seed}</arg>
      <arg>--test-share=${itemcf_test_share}</arg>
      <arg>--k=${itemcf_k}</arg>
      <arg>--n=${itemcf_n}</arg>
      <arg>--neighbours-of=${itemcf_neighbours_of}</arg>
      <arg>--min-item-count=${itemcf_min_item_count}</arg>
      <arg>--min-pair-count=${itemcf_min_pair_count}</arg>
      <arg>--repeats=${itemcf_method_repeats}</arg>
      <arg>--methods=${itemcf_methods}</arg>
      <arg>--ease-items=${itemcf_ease_items}</arg>
    </java>
    <ok to="time"/>
    <error to="failed"/>
  </action>

  <action name="time">
    <spark xmlns="uri:oozie:spark-action:1.0">
      <prepare>
        <delete path="${work_dir}/itemcf/time"/>
      </prepare>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>${long_step_options}</value>
        </property>
      </configuration>
      <master>${spark_master}</master>
      <mode>client</mode>
      <name>itemcf time</name>
      <class>org.triptych.itemcf.spark.TimeEngines</class>
      <jar>${app_dir}/itemcf/lib/triptych-itemcf-spark.jar</jar>
      <spark-opts>${spark_options}</spark-opts>
      <arg>--out=${work_dir}/itemcf/time</arg>
      <arg>--ratings=${work_dir}/itemcf/prepare/ratings.tsv</arg>
      <arg>--seed=${itemcf_seed}</arg>
      <arg>--test-share=${itemcf_test_share}</arg>
      <arg>--k=${itemcf_k}</arg>
      <arg>--n=${itemcf_n}</arg>
      <arg>--neighbours-of=${itemcf_neighbours_of}</arg>
      <arg>--min-item-count=${itemcf_min_item_count}</arg>
      <arg>--min-pair-count=${itemcf_min_pair_count}</arg>
      <arg>--blocks=${itemcf_blocks}</arg>
      <arg>--repeats=${itemcf_time_repeats}</arg>
      <arg>--time-budget=${itemcf_time_budget}</arg>
      <arg>--copies=${itemcf_copies}</arg>
      <arg>--nodes=${nodes}</arg>
      <arg>--node-cores=${node_cores}</arg>
      <arg>--cpus-per-node=${cpus_per_node}</arg>
      <arg>--journal=${journal_dir}</arg>
    </spark>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
