# A node before it is provisioned. The build context is the folder above.
ARG BASE=debian:bookworm-20250908-slim@sha256:df52e55e3361a81ac1bead266f3373ee55d29aa50cf0975d440c2be3483d8ed3
FROM ${BASE}
LABEL org.triptych=node

COPY packages.sh packages.txt /usr/local/lib/triptych/
# Java's package needs the folder for manual pages, which slim images leave out.
RUN mkdir -p /usr/share/man/man1 \
 && bash /usr/local/lib/triptych/packages.sh runit

ARG KEY
# No user of the host has this number, which would give that user the account's processes.
RUN useradd --key UID_MAX=65533 --uid 65001 --create-home --shell /bin/bash --password '*' vagrant \
 && install -d -o vagrant -m 700 /home/vagrant/.ssh \
 && echo "$KEY" >/home/vagrant/.ssh/authorized_keys \
 && echo 'vagrant ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/vagrant \
 && mkdir -p /etc/triptych/services

COPY docker/start /usr/local/sbin/start
CMD ["bash", "/usr/local/sbin/start"]
