#!/usr/bin/env bash
# The part of build-box that needs root. Usage: install-system.sh PROVIDER WORK MIRROR
# It leaves WORK/box/rootfs.tar.gz for LXC, and the bootable WORK/disk.raw for the others.
set -euo pipefail
provider=$1 work=$2 mirror=$3
root=$work/rootfs
mapfile -t packages <"$(dirname "$0")/../packages.txt"
packages+=(systemd-sysv dbus)
[ "$provider" = lxc ] || packages+=(linux-image-amd64 grub-pc-bin ifupdown isc-dhcp-client e2fsprogs fdisk)

inside() {
  LC_ALL=C DEBIAN_FRONTEND=noninteractive PATH=/usr/sbin:/usr/bin chroot "$root" "$@"
}

debootstrap --variant=minbase --include=ca-certificates bookworm "$root" ${mirror:+"$mirror"}
mount -t proc proc "$root/proc"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
inside apt-get install -y -qq --no-install-recommends "${packages[@]}"
inside apt-get clean
rm "$root/usr/sbin/policy-rc.d"
inside systemctl mask apt-daily.timer apt-daily-upgrade.timer fstrim.timer e2scrub_all.timer e2scrub_reap

# No user of the host has this number, which would give that user a container's processes.
inside useradd --key UID_MAX=65533 --uid 65001 --create-home --shell /bin/bash --password '*' vagrant
install -D -m 644 "$work/box/key.pub" "$root/home/vagrant/.ssh/authorized_keys"
inside chown -R vagrant: /home/vagrant
echo 'vagrant ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/vagrant"
echo triptych >"$root/etc/hostname"
echo '127.0.0.1 localhost triptych' >"$root/etc/hosts"
: >"$root/etc/machine-id"
: >"$root/etc/resolv.conf"

if [ "$provider" = lxc ]; then
  # These would touch the kernel that the nodes share with the host.
  inside systemctl mask systemd-sysctl systemd-modules-load systemd-binfmt systemd-pstore systemd-random-seed
  # Vagrant restarts this unit after it sets the host name; LXC has set the address already.
  printf '[Service]\nType=oneshot\nExecStart=/bin/true\n' >"$root/etc/systemd/system/ifup@.service"
  umount "$root/proc"
  tar --numeric-owner -C "$work" -cf - ./rootfs | gzip -1 >"$work/box/rootfs.tar.gz"
  exit
fi

printf '%s\n' 'auto lo' 'iface lo inet loopback' 'allow-hotplug eth0' 'iface eth0 inet dhcp' >"$root/etc/network/interfaces"
# Copies of one box would otherwise ask for their addresses under one name.
echo 'send dhcp-client-identifier = hardware;' >>"$root/etc/dhcp/dhclient.conf"
echo 'LABEL=triptych / ext4 defaults 0 1' >"$root/etc/fstab"
mkdir -p "$root/boot/grub"
cat >"$root/boot/grub/grub.cfg" <<'GRUB'
linux /vmlinuz root=LABEL=triptych ro quiet net.ifnames=0 console=tty0 console=ttyS0
initrd /initrd.img
boot
GRUB

# The disk is written as a plain file, by the box's own programs, so no device of the host is touched.
mount --bind "$root" "$root/mnt"
mount --bind "$work" "$root/media"
truncate -s 16G "$work/disk.raw"
echo 'start=2048, type=83, bootable' | inside sfdisk -q /media/disk.raw
inside mke2fs -q -t ext4 -L triptych -d /mnt -E offset=1048576 /media/disk.raw 16383M
inside grub-mkimage -O i386-pc -p '(hd0,msdos1)/boot/grub' -o /media/core.img biosdisk part_msdos ext2 normal linux boot
dd if="$root/usr/lib/grub/i386-pc/boot.img" of="$work/disk.raw" bs=440 count=1 conv=notrunc status=none
dd if="$work/core.img" of="$work/disk.raw" bs=512 seek=1 conv=notrunc status=none
chmod a+r "$work/disk.raw"
