"""A wheel's platform, read from its library, which a cross-compiler may have built."""

from __future__ import annotations

import re
import struct
import sys
import sysconfig
from pathlib import Path

# By the header's bits, byte order and machine.
_ELF = {
    (32, "<", 3): "linux_i686",
    (32, "<", 40): "linux_armv7l",
    (64, "<", 21): "linux_ppc64le",
    (64, "<", 62): "linux_x86_64",
    (64, "<", 183): "linux_aarch64",
    (64, "<", 243): "linux_riscv64",
    (64, "<", 258): "linux_loongarch64",
    (64, ">", 22): "linux_s390x",
}
_PE = {0x14C: "win32", 0x8664: "win_amd64", 0xAA64: "win_arm64"}
_MACH_O = {0x1000007: "macosx_11_0_x86_64", 0x100000C: "macosx_11_0_arm64"}


def platform_tag(library: Path) -> str:
    content = library.read_bytes()
    tag = None
    if machine := _elf_machine(content):
        # ELF does not name the system, so a native build takes Python's word.
        native = machine == _elf_machine(Path(sys.executable).read_bytes())
        tag = sysconfig.get_platform() if native else _ELF.get(machine)
    elif content.startswith(b"MZ"):
        (header,) = struct.unpack_from("<I", content, 0x3C)
        tag = _PE.get(struct.unpack_from("<H", content, header + 4)[0])
    elif content.startswith(b"\xcf\xfa\xed\xfe"):
        tag = _MACH_O.get(struct.unpack_from("<I", content, 4)[0])
    elif content.startswith(b"\xca\xfe\xba\xbe"):
        tag = "macosx_11_0_universal2"
    if tag is None:
        sys.exit(f"max_profit: no wheel tag fits {library}; build it on its platform")
    return re.sub(r"[-.]", "_", tag)


def _elf_machine(content: bytes) -> tuple[int, str, int] | None:
    if not content.startswith(b"\x7fELF"):
        return None
    order = "<" if content[5] == 1 else ">"
    return 32 * content[4], order, struct.unpack_from(f"{order}H", content, 18)[0]
