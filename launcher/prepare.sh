# Sets the array java to the command that starts Triptych, less its main class.
# shellcheck shell=bash disable=SC2154

if [ -f "$root/pom.xml" ]; then
  # shellcheck source=launcher/build.sh
  source "$root/launcher/build.sh"
  class_path=$root/runner/cli/target/triptych-cli.jar:$(<"$root/runner/cli/target/classpath.txt")
  archives=$root/target/class-archives
else
  class_path=
  while IFS= read -r jar; do class_path+=${class_path:+:}$root/lib/$jar; done <"$root/lib/cli.classpath"
  archives=${TRIPTYCH_HOME:-${HOME:-}/.triptych}/class-archives
fi
java=("$JAVA_HOME/bin/java" "@$root/launcher/java-options" -Dtriptych.root="$root" -cp "$class_path")

# Classes that are parsed and verified beforehand shorten the start. Java ignores an archive that does not fit.
key=$(cksum <<<"$root $JAVA_HOME $(<"$JAVA_HOME/release")")
archive=$archives/commands-${key%% *}.jsa

is_archived() {
  local jar jars
  IFS=: read -r -a jars <<<"$class_path"
  for jar in "${jars[@]}"; do
    [ "$archive" -nt "$jar" ] || return 1
  done
}

if ! is_archived && mkdir -p "$archives" 2>/dev/null && [ -w "$archives" ]; then
  echo "Preparing a quicker start. This happens once." >&2
  TRIPTYCH_HOME=$archive.$$.home TRIPTYCH_DATA='' "${java[@]}" -XX:ArchiveClassesAtExit="$archive.$$" \
    org.triptych.runner.StartUpSample </dev/null >/dev/null 2>&1 || true
  rm -rf "$archive.$$.home"
  # An empty archive records a failure, so that it is not tried at every start.
  touch "$archive.$$"
  mv -f "$archive.$$" "$archive"
fi
[ ! -s "$archive" ] || java+=(-XX:SharedArchiveFile="$archive" '-Xlog:cds*=off')
