# Builds a clone, unless its jars are of its present sources.
# shellcheck shell=bash disable=SC2154

# The build records absolute paths, so the clone's place counts as a source.
source_checksum() (
  cd "$root" || exit
  {
    echo "$root"
    find pom.xml common jobs runner stack \( -name target -o -name test \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort
  } | cksum
)

# Looking at dates is far quicker than reading every source, and a change of any kind moves one.
is_untouched() {
  local stamp=$root/target/untouched
  [ -f "$stamp" ] && [ -f "$root/runner/cli/target/triptych-cli.jar" ] && [ "$(<"$stamp")" = "$root" ] &&
    [ -z "$(find "$root"/{pom.xml,common,jobs,runner,stack} \( -name test -o -name target \) -prune -o -cnewer "$stamp" -print -quit)" ]
}

is_built() {
  [ -f "$root/runner/cli/target/triptych-cli.jar" ] && [ "$(cat "$root/target/sources.cksum" 2>/dev/null)" = "$sources" ]
}

build() (
  mkdir -p "$root/target"
  if command -v flock >/dev/null; then
    exec 9>"$root/target/build.lock"
    flock 9
    is_built && exit
  fi
  if ! command -v mvn >/dev/null; then
    echo "triptych: Maven is needed to build: install it (on Debian or Ubuntu, 'sudo apt install maven')." >&2
    exit 1
  fi
  echo "Building Triptych, without tests or linters. The first time downloads about 600 MB of libraries." >&2
  cd "$root" || exit
  rm -f target/sources.cksum
  if ! mvn -B -Dquick -Dlauncher -Dmaven.test.skip=true package </dev/null 2>&1 | tee target/build.log |
    while IFS= read -r line; do
      case $line in '[INFO] Building triptych-'*) echo "  ${line#\[INFO\] Building }" >&2 ;; esac
    done; then
    grep -m 10 '^\[ERROR\]' target/build.log >&2 || true
    echo "triptych: the build failed; its log is $root/target/build.log" >&2
    exit 1
  fi
  echo "$sources" >target/sources.cksum
)

if ! is_untouched; then
  sources=$(source_checksum)
  is_built || build
  if [ -w "$root/target" ]; then
    echo "$root" >"$root/target/untouched"
    # A source may have been saved during the build.
    [ "$(source_checksum)" = "$sources" ] || rm -f "$root/target/untouched"
  fi
fi
