#!/usr/bin/env bash
# What a node's service needs before it starts. The argument is the service's name.
set -euo pipefail

hadoop() {
  java -Xmx128m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '/opt/triptych/conf:/opt/triptych/lib/daemons/*' "$@"
}

hdfs() {
  hadoop org.apache.hadoop.fs.FsShell "$@"
}

await_hdfs() {
  until hadoop org.apache.hadoop.hdfs.tools.DFSAdmin -safemode wait; do sleep 2; done
}

# Every task starts a Java, which would parse and verify the same thousands of classes.
archive_classes() {
  local stamp
  stamp=$(java -version 2>&1 && stat -c '%n %s %Y' /opt/triptych/lib/daemons/* /opt/triptych/classes.txt.gz)
  [ "$stamp" != "$(cat tasks.stamp 2>/dev/null)" ] || return 0
  gzip -dc /opt/triptych/classes.txt.gz >tasks.classes
  java -Xshare:dump -Xmx256m -XX:+UseSerialGC -XX:SharedClassListFile=tasks.classes -XX:SharedArchiveFile=tasks.jsa \
    -cp '/opt/triptych/lib/daemons/*' >tasks.log
  echo "$stamp" >tasks.stamp
}

case $1 in
  link)
    device=$(ip -o -4 address show to "$2" | awk '{ print $2 }')
    # Under VirtualBox and libvirt the address comes a moment after the boot.
    [ -n "$device" ] || { sleep 2 && exec bash "$0" "$@"; }
    tc qdisc replace dev "$device" root tbf rate "$3mbit" burst 256kb latency 50ms
    ;;
  namenode)
    [ -e hadoop/dfs/name/current/VERSION ] || hadoop org.apache.hadoop.hdfs.server.namenode.NameNode -format -nonInteractive
    ;;
  nodemanager)
    [ ! -e /opt/triptych/classes.txt.gz ] || archive_classes
    ;;
  hbase-master | hbase-regionserver)
    await_hdfs
    ;;
  oozie)
    mkdir -p oozie/logs oozie/tmp
    await_hdfs
    checksum=$(cd /opt/triptych/sharelib && sha256sum ./*/*.jar | sha256sum | cut -c1-32)
    if ! hdfs -test -e "/sharelib/$checksum"; then
      hdfs -rm -f -r /sharelib
      hdfs -mkdir /sharelib
      hdfs -put /opt/triptych/sharelib /sharelib/current
      hdfs -touchz "/sharelib/$checksum"
    fi
    ;;
esac
