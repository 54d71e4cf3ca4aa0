<?xml version="1.0" encoding="UTF-8"?>
<!-- Ning, Wang and Li: Calculation of Sentence Group Similarity Based on Hadoop. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="sentences">
  <parameters>
    <property><name>resource_manager</name></property>
    <property><name>name_node</name></property>
    <property><name>step_memory_mb</name></property>
    <property><name>short_step_options</name></property>
    <property><name>work_dir</name></property>
    <property><name>app_dir</name></property>
    <property><name>sentences_corpus</name></property>
    <property><name>sentences_query</name></property>
    <property><name>sentences_sizes</name></property>
    <property><name>sentences_seed</name></property>
    <property><name>sentences_long_query</name></property>
    <property><name>sentences_lexicon</name></property>
    <property><name>sentences_encoding</name></property>
    <property><name>sentences_alpha</name></property>
    <property><name>sentences_beta</name></property>
    <property><name>sentences_gamma</name></property>
    <property><name>sentences_delta</name></property>
    <property><name>sentences_rules</name></property>
    <property><name>sentences_maps</name></property>
    <property><name>sentences_small_corpus</name></property>
    <property><name>sentences_top</name></property>
    <property><name>sentences_stsb</name></property>
    <property><name>sentences_lcqmc</name></property>
    <property><name>sentences_cmrc</name></property>
    <property><name>sentences_faq</name></property>
    <property><name>sentences_quality_rows</name></property>
    <property><name>long_step_options</name></property>
    <property><name>sentences_repeats</name></property>
    <property><name>app_dir</name></property>
    <property><name>sentences_mc30</name></property>
    <property><name>sentences_cos960</name></property>
    <property><name>nodes</name><value>1</value></property>
    <property><name>three_nodes</name><value>none</value></property>
    <property><name>sentences_file_encoding</name><value>UTF-8</value></property>
    <property><name>sentences_columns</name><value></value></property>
    <property><name>sentences_bad_rows</name><value>refuse</value></property>
    <property><name>sentences_time_budget</name><value>2</value></property>
    <property><name>sentences_sentence_cost_ms</name><value>0</value></property>
    <property><name>sentences_most_work</name><value>600</value></property>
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
        <delete path="${work_dir}/sentences/prepare"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.PrepareCorpus</main-class>
      <arg>--out=${work_dir}/sentences/prepare</arg>
      <arg>--corpus=${sentences_corpus}</arg>
      <arg>--file-encoding=${sentences_file_encoding}</arg>
      <arg>--columns-file=${sentences_columns}</arg>
      <arg>--bad-rows=${sentences_bad_rows}</arg>
      <arg>--queries=${sentences_query}</arg>
      <arg>--sizes=${sentences_sizes}</arg>
      <arg>--seed=${sentences_seed}</arg>
    </java>
    <ok to="query_length"/>
    <error to="failed"/>
  </action>

  <!-- The tally has one byte for each keyword of the query. -->
  <decision name="query_length">
    <switch>
      <case to="score_word_pairs">${fs:fileSize(concat(work_dir, '/sentences/prepare/keyword-tally')) gt sentences_long_query}</case>
      <default to="score"/>
    </switch>
  </decision>

  <action name="score">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/score"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.ScoreSentences</main-class>
      <arg>--out=${work_dir}/sentences/score</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--lexicon=${sentences_lexicon}</arg>
      <arg>--encoding=${sentences_encoding}</arg>
      <arg>--alpha=${sentences_alpha}</arg>
      <arg>--beta=${sentences_beta}</arg>
      <arg>--gamma=${sentences_gamma}</arg>
      <arg>--delta=${sentences_delta}</arg>
      <arg>--rules=${sentences_rules}</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
    </java>
    <ok to="best"/>
    <error to="failed"/>
  </action>

  <action name="score_word_pairs">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/score"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.ScoreSentences</main-class>
      <arg>--out=${work_dir}/sentences/score</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--lexicon=${sentences_lexicon}</arg>
      <arg>--encoding=${sentences_encoding}</arg>
      <arg>--alpha=${sentences_alpha}</arg>
      <arg>--beta=${sentences_beta}</arg>
      <arg>--gamma=${sentences_gamma}</arg>
      <arg>--delta=${sentences_delta}</arg>
      <arg>--rules=${sentences_rules}</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
      <arg>--word-pairs-of=${sentences_small_corpus}</arg>
    </java>
    <ok to="best"/>
    <error to="failed"/>
  </action>

  <action name="best">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/best"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.FindBest</main-class>
      <arg>--out=${work_dir}/sentences/best</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--scores=${work_dir}/sentences/score/scores</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
      <arg>--top=${sentences_top}</arg>
    </java>
    <ok to="compare"/>
    <error to="failed"/>
  </action>

  <action name="compare">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/compare"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.CompareWays</main-class>
      <arg>--out=${work_dir}/sentences/compare</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--lexicon=${sentences_lexicon}</arg>
      <arg>--encoding=${sentences_encoding}</arg>
      <arg>--alpha=${sentences_alpha}</arg>
      <arg>--beta=${sentences_beta}</arg>
      <arg>--gamma=${sentences_gamma}</arg>
      <arg>--delta=${sentences_delta}</arg>
      <arg>--rules=${sentences_rules}</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
      <arg>--sentences=${sentences_small_corpus}</arg>
    </java>
    <ok to="quality"/>
    <error to="failed"/>
  </action>

  <action name="quality">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/quality"/>
      </prepare>
      <main-class>org.triptych.sentences.mapreduce.RateMethods</main-class>
      <arg>--out=${work_dir}/sentences/quality</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--lexicon=${sentences_lexicon}</arg>
      <arg>--encoding=${sentences_encoding}</arg>
      <arg>--alpha=${sentences_alpha}</arg>
      <arg>--beta=${sentences_beta}</arg>
      <arg>--gamma=${sentences_gamma}</arg>
      <arg>--delta=${sentences_delta}</arg>
      <arg>--rules=${sentences_rules}</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
      <arg>--pairs=stsb=${sentences_stsb}</arg>
      <arg>--pairs=lcqmc=${sentences_lcqmc}</arg>
      <arg>--questions=cmrc=${sentences_cmrc}</arg>
      <arg>--questions=faq=${sentences_faq}</arg>
      <arg>--words=mc30=${sentences_mc30}</arg>
      <arg>--words=cos960=${sentences_cos960}</arg>
      <arg>--rows=${sentences_quality_rows}</arg>
    </java>
    <ok to="time"/>
    <error to="failed"/>
  </action>

  <action name="time">
    <java>
      <prepare>
        <delete path="${work_dir}/sentences/time"/>
      </prepare>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>${long_step_options}</value>
        </property>
      </configuration>
      <main-class>org.triptych.sentences.mapreduce.TimeSizes</main-class>
      <arg>--out=${work_dir}/sentences/time</arg>
      <arg>--prepared=${work_dir}/sentences/prepare</arg>
      <arg>--lexicon=${sentences_lexicon}</arg>
      <arg>--encoding=${sentences_encoding}</arg>
      <arg>--alpha=${sentences_alpha}</arg>
      <arg>--beta=${sentences_beta}</arg>
      <arg>--gamma=${sentences_gamma}</arg>
      <arg>--delta=${sentences_delta}</arg>
      <arg>--rules=${sentences_rules}</arg>
      <arg>--maps=${sentences_maps}</arg>
      <arg>--libraries=${app_dir}/sentences/lib</arg>
      <arg>--sizes=${sentences_sizes}</arg>
      <arg>--repeats=${sentences_repeats}</arg>
      <arg>--time-budget=${sentences_time_budget}</arg>
      <arg>--nodes=${nodes}</arg>
      <arg>--sentence-cost-ms=${sentences_sentence_cost_ms}</arg>
      <arg>--most-work=${sentences_most_work}</arg>
      <arg>--node-cores=${node_cores}</arg>
      <arg>--cpus-per-node=${cpus_per_node}</arg>
      <arg>--journal=${journal_dir}</arg>
      <arg>--three-nodes=${three_nodes}</arg>
    </java>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
