#!/usr/bin/env bash
# Installs what is missing of the Debian packages in packages.txt and in the arguments. Prints nothing if none is.
set -euo pipefail
mapfile -t usual <"$(dirname "$0")/packages.txt"
missing=()
for package in "${usual[@]}" "$@"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

# Left to itself, apt only warns of a list that it could not fetch.
if ! apt-get update -qq -o APT::Update::Error-Mode=any ||
  ! DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; then
  echo "Could not download and install ${missing[*]}; apt names the address above." >&2
  exit 1
fi
apt-get clean
echo "Installed ${missing[*]}."
