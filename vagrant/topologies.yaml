# The papers' clusters. The Vagrantfile and the runner both read this; the first node is the master.
format: 1
network: "192.168.56"

clusters:
  sentences:
    # From building the cluster to destroying it, under Docker on two cores.
    minutes: {quick: 20, paper: 190}
    megabits: 100
    # Only two workers have this YARN resource, so a job that asks for it runs on 3 nodes.
    properties: {three_nodes: mapreduce.map.resource.three_nodes=1}
    step_memory_mb: 2048
    nodes:
      - {name: node1, host: 51, cores: 2, memory_mb: 3584, paper_memory_mb: 1024, daemons: [namenode, resourcemanager, nodemanager, oozie]}
      - {name: node2, host: 52, cores: 2, memory_mb: 2048, paper_memory_mb: 2048, daemons: [datanode, nodemanager], resources: [three_nodes]}
      - {name: node3, host: 53, cores: 2, memory_mb: 1024, paper_memory_mb: 1024, daemons: [datanode, nodemanager], resources: [three_nodes]}
      - {name: node4, host: 54, cores: 2, memory_mb: 1024, paper_memory_mb: 1024, daemons: [datanode, nodemanager]}
      - {name: node5, host: 55, cores: 2, memory_mb: 1024, paper_memory_mb: 1024, daemons: [datanode, nodemanager]}
    differences:
      - The jobs run on Hadoop 3 under YARN, which the paper does not use.
      - The master also runs Oozie, the steps' launchers and the application masters, but no task.
      - The 3-node column keeps the maps on node2 and node3, while HDFS and the one reducer may use all four workers.
      - Each node's link is limited where it sends, not by a switch.

  itemcf:
    minutes: {quick: 25, paper: 45}
    step_memory_mb: 2048
    nodes:
      - {name: spark01, host: 44, cores: 2, memory_mb: 3584, daemons: [namenode, spark_master, resourcemanager, nodemanager, oozie]}
      - {name: spark02, host: 45, cores: 2, memory_mb: 1280, daemons: [datanode, spark_worker]}
      - {name: spark03, host: 46, cores: 2, memory_mb: 1280, daemons: [datanode, spark_worker]}
      - {name: spark04, host: 47, cores: 2, memory_mb: 1280, daemons: [datanode, spark_worker]}
    differences:
      - The paper gives no cores or memory, and its addresses are in 192.168.1.0/24.
      - spark01 also runs Oozie, and YARN for its launchers, which hold Spark's driver.
      - It runs Spark 3.5 and Hadoop 3 on Debian, for the paper's Spark 1.5.1 and Hadoop 2.5.0 on CentOS.

  wordnet:
    minutes: {quick: 5, paper: 10}
    step_memory_mb: 2048
    nodes:
      - {name: hbase1, host: 61, cores: 2, memory_mb: 5120, daemons: [namenode, datanode, zookeeper, hbase_master, hbase_regionserver, resourcemanager, nodemanager, oozie]}
    differences:
      - It runs HBase 2.6; the paper ran 0.92 on a Core i7.
      - The node also runs Oozie, and YARN for its launchers.
