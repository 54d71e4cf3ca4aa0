# What the long checks share. They work in a temporary folder, with a home of their own.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
export TRIPTYCH_HOME=$work/home
unset TRIPTYCH_DATA
echo "Working in $work, which stays if a check fails."

pass() {
  printf '[%3d min] ok: %s\n' $((SECONDS / 60)) "$1"
}

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

triptych() {
  "$root/triptych" "$@"
}

same_results() {
  triptych runs diff "$1" "$2" >"$work/diff.txt" || fail "$2 differs from $1; see $work/diff.txt"
  grep -q '^No drift' "$work/diff.txt" || fail "nothing of $2 could be compared"
  ! grep -q 'a run lacks it' "$work/diff.txt" || fail "$2 lacks a table"
}

# Waits until a file holds a pattern, as long as a process lives.
await() {
  until grep -qs "$2" "$1"; do
    kill -0 "$3" 2>/dev/null || fail "$1 never said $2"
    sleep 0.2
  done
}

descendants() {
  local child
  for child in $(pgrep -P "$1"); do
    echo "$child"
    descendants "$child"
  done
}
