# Bash reads this before a step's line, so that no part of the line can fail unnoticed.
# The argument is a folder for notes to Triptych.
# shellcheck shell=bash
triptych_notes=$1
# So that the folder of $0 is the step's, and not that of the notes.
BASH_ARGV0=bash
triptych_paused=
triptych_forgave=
triptych_jobs=()
set -e -E -o pipefail
shopt -s inherit_errexit 2>/dev/null || true

# Returns the last of a pipeline's statuses that is a failure. 141 is none where a later program
# closed the pipe, as head does, or where a function or a subshell only hands that status on.
triptych_pipe() {
  local failure=0
  while [ $# -gt 0 ]; do
    if [ "$1" = 141 ] && [[ $# -gt 1 || $triptych_forgave == "$BASH_SUBSHELL" ||
      -e $triptych_notes/forgave-$((BASH_SUBSHELL + 1)) ]]; then
      :
    elif [ "$1" != 0 ]; then
      failure=$1
    fi
    shift
  done
  return "$failure"
}

# Returns 0 if the failure was only a closed pipe. Bash overlooks one inside $(...) or <(...), so
# a real one is also noted.
triptych_failed() {
  [[ $- == *e* || -n $triptych_paused ]] || return 1
  local status=$1
  shift
  if [ "$status" = 141 ]; then
    triptych_pipe "$@" && status=0 || status=$?
  fi
  if [ "$status" = 0 ]; then
    triptych_forgave=$BASH_SUBSHELL
    : >>"$triptych_notes/forgave-$BASH_SUBSHELL"
    return 0
  fi
  [ "$status" = 141 ] || echo "$status" >>"$triptych_notes/failed"
  exit "$status"
}

# To get past a closed pipe, -e is off until the next command starts.
trap 'triptych_failed $? "${PIPESTATUS[@]}" && set +e && triptych_paused=1 &&
  trap "set -e; triptych_paused=; trap - DEBUG" DEBUG' ERR

# Triptych puts this before && and the like, where bash calls no trap.
triptych_tested() {
  [ "$1" = 141 ] || return "$1"
  shift
  triptych_pipe "$@" 0
}

# Triptych puts this after a && b, so that -e sees the status of a too.
triptych_ended() {
  return "$1"
}

# Triptych puts this after each &.
triptych_started() {
  triptych_jobs[BASH_SUBSHELL]+=" $! "
}

# Without arguments, bash's own wait succeeds whatever became of the jobs.
wait() {
  local job status failure=0 IFS=' ' jobs=${triptych_jobs[BASH_SUBSHELL]-}
  if [ $# -gt 0 ]; then
    builtin wait "$@" || failure=$?
    for job; do jobs=${jobs// $job / }; done
  else
    for job in $jobs; do
      builtin wait "$job" && status=0 || status=$?
      # 143 is a job that the line ended with kill.
      case $status in 0 | 141 | 143) ;; *) failure=$status ;; esac
    done
    builtin wait
    jobs=
  fi
  triptych_jobs[BASH_SUBSHELL]=$jobs
  return "$failure"
}
