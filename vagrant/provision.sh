#!/usr/bin/env bash
# Installs what Triptych put in /triptych for this node. Run again, it changes only what differs.
set -euo pipefail
changed=

if [ ! -e /usr/lib/jvm/java-17-openjdk-"$(dpkg --print-architecture)"/bin/java ] || ! command -v rsync >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends openjdk-17-jre-headless rsync iproute2
  changed=yes
fi
if ! id triptych >/dev/null 2>&1; then
  useradd --system --create-home --home-dir /var/lib/triptych triptych
  install -d -o triptych /var/log/triptych
  changed=yes
fi

# The node's name must resolve to its address in the cluster, and not to loopback.
hosts=$(printf '127.0.0.1 localhost\n' && cat /triptych/hosts)
if [ "$hosts" != "$(cat /etc/hosts)" ]; then
  echo "$hosts" >/etc/hosts
  changed=yes
fi

copied=$(rsync --recursive --checksum --delete --chmod=D750,F640 --perms --chown=root:triptych --owner --group \
  --out-format=%n /triptych/ /opt/triptych/)
units=$(cd /opt/triptych/units && echo *.service)
if [ -n "$changed$copied" ] || [ ! -e /var/lib/triptych/provisioned ]; then
  rm -f /var/lib/triptych/provisioned
  install -m 644 /opt/triptych/units/*.service /etc/systemd/system/
  systemctl daemon-reload
  # Some wait for other nodes, so 'triptych cluster up' waits for them all at the end.
  # shellcheck disable=SC2086
  systemctl --quiet enable $units && systemctl --no-block restart $units
  touch /var/lib/triptych/provisioned
  echo "Provisioned: $units"
else
  echo "Nothing changed."
fi
