# What the checks of clusters share. It comes after common.sh.
# shellcheck shell=bash disable=SC2154
unset VAGRANT_DEFAULT_PROVIDER TRIPTYCH_BOX TRIPTYCH_NETWORK
# Otherwise this folder alone would keep another user from the keys.
chmod 755 "$work"

# Arguments: the cluster, the node, and a command.
on_node() {
  ssh -n -F "$TRIPTYCH_HOME/clusters/$1/ssh_config" "$2" "$3"
}

as_another_user() {
  setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
}

# Tries every port that listens on a node, at each of the node's addresses, as another user of the host.
check_privacy() {
  local folder=$TRIPTYCH_HOME/clusters/$1 nodes node address port tried=0 pids=() pid
  mapfile -t nodes < <(awk '$1 == "Host" { print $2 }' "$folder/ssh_config")
  : >"$work/reached.txt"
  for node in "${nodes[@]}"; do
    for address in $(on_node "$1" "$node" 'hostname -I'); do
      as_another_user timeout 20 bash -c "</dev/tcp/$address/22" || fail "no packet reaches $node, so a closed port would prove nothing"
      ! as_another_user ssh -n -F /dev/null -oBatchMode=yes -oStrictHostKeyChecking=no -oUserKnownHostsFile=/dev/null \
        "vagrant@$address" true 2>/dev/null || fail "another user logs in to $node"
      for port in $(on_node "$1" "$node" 'ss -ltnH' | awk '$4 !~ /^127\./ { sub(/.*:/, "", $4); print $4 }' | sort -u | grep -vx 22); do
        tried=$((tried + 1))
        { ! as_another_user timeout 3 bash -c "</dev/tcp/$address/$port" 2>/dev/null || echo "$node:$port" >>"$work/reached.txt"; } &
        pids+=($!)
      done
    done
  done
  for pid in "${pids[@]}"; do wait "$pid"; done
  [ "$tried" -gt 3 ] || fail "$1 has no services to try"
  [ ! -s "$work/reached.txt" ] || fail "another user reaches $(xargs <"$work/reached.txt")"
  ! as_another_user test -r "$folder/cluster.yaml" || fail "another user reads $folder"
  pass "$1: another user of the host reaches none of $tried ports, and cannot log in"
}

container_of() {
  docker ps -aq --filter "name=-$1\$"
}

docker_things() {
  docker ps -aq && docker network ls -q && docker images -aq && docker volume ls -q
}

# Starts Triptych in the background, where it would ignore Ctrl-C, as a process group of its own.
start() {
  : >"$work/run.txt"
  setsid env --default-signal=INT "$root/triptych" "$@" >>"$work/run.txt" 2>&1 &
  run=$!
}

press_ctrl_c() {
  kill -INT -- "-$run"
  ! wait "$run" || fail "the run ended well in spite of Ctrl-C"
}

# Repeats a command until it succeeds, as long as the run lives.
await_that() {
  until "$@"; do
    kill -0 "$run" 2>/dev/null || fail "the run ended before: $*; see $work/run.txt"
    sleep 0.5
  done
}

# Whether a process of this class, on the node whose first process is $init, has had these seconds of processor time.
has_worked() {
  pgrep --ns "$init" --nslist pid -f "$1" | xargs -r ps -o times= -p | awk -v least="$2" '$1 >= least { found = 1 } END { exit !found }'
}

# Waits until a task of a step has worked on a node, and sets $init.
# Arguments: the step, the node, the task's main class, and its seconds of processor time.
await_task() {
  await "$work/run.txt" "$1" "$run"
  init=$(docker inspect --format '{{.State.Pid}}' "$(container_of "$2")")
  await_that has_worked "$3" "$4"
}
