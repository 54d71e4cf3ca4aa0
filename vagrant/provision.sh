#!/usr/bin/env bash
# Installs what Triptych put in /triptych for this node. Run again, it changes only what differs.
set -euo pipefail
changed=$(bash /triptych/packages.sh)

# Other people's boxes let anybody in with the password vagrant.
usermod --password '*' vagrant
usermod --password '*' root

if ! id triptych >/dev/null 2>&1; then
  # No user of the host has this number, which would give that user a container's services.
  useradd --key UID_MAX=65533 --uid 65002 --create-home --home-dir /var/lib/triptych triptych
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
services=$(cd /opt/triptych/runit && echo *)

restart_under_systemd() {
  install -m 644 /opt/triptych/units/*.service /etc/systemd/system/
  systemctl daemon-reload
  # shellcheck disable=SC2086
  systemctl --quiet enable $services && systemctl --no-block restart $services
}

# runit starts a new service by itself, and an old one again once it has ended.
restart_under_runit() {
  local service
  for service in $services; do
    install -D -m 755 "/opt/triptych/runit/$service" "/etc/triptych/services/$service/run"
    sv term "/etc/triptych/services/$service" >/dev/null 2>&1 || true
  done
}

if [ -n "$changed$copied" ] || [ ! -e /var/lib/triptych/provisioned ]; then
  rm -f /var/lib/triptych/provisioned
  # Some wait for other nodes, so 'triptych cluster up' waits for them all at the end.
  if [ -d /etc/triptych/services ]; then restart_under_runit; else restart_under_systemd; fi
  touch /var/lib/triptych/provisioned
  echo "Provisioned: $services"
else
  echo "Nothing changed."
fi
