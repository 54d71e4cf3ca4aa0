# Runs the script $1 in a process group of its own, and ends that group afterwards. A watcher ends it
# at once if our input closes, which happens however Triptych ends.
# shellcheck shell=bash
exec 2>/dev/null 3<&0

# Some programs, such as timeout, leave the group.
end_tree() {
  local child
  for child in $(pgrep -P "$1"); do end_tree "$child"; done
  kill -9 -- "-$1" "$1"
}

set -m
"$BASH" "$1" </dev/null 2>&1 3<&- &
step=$!
# Ctrl-C is Triptych's to answer.
trap '' HUP INT QUIT TERM
{
  read -r _ <&3
  end_tree "$step"
} &
watcher=$!
wait "$step"
status=$?
kill -9 -- "-$step" "$watcher"
exit "$status"
