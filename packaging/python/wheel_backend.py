"""A PEP 517 and 660 backend that runs make and zips the result, so pip needs no more.

As a script, it writes the wheel into the folder that it is given.
"""

from __future__ import annotations

import base64
import hashlib
import io
import json
import re
import stat
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY_SUFFIXES = (".so", ".dylib", ".dll")


def make(target: str) -> None:
    subprocess.run(
        ["make", "-s", "manifests", target, "BUILD=build"], cwd=ROOT, check=True
    )


def manifest_field(name: str) -> str:
    return str(json.loads((ROOT / "package.json").read_bytes())[name])


def release() -> str:
    return f"max_profit-{manifest_field('version')}"


def metadata() -> bytes:
    return (
        "Metadata-Version: 2.2\n"
        "Name: max_profit\n"
        f"Version: {manifest_field('version')}\n"
        f"Summary: {manifest_field('description')}\n"
        "Requires-Python: >=3.8\n"
    ).encode()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return f"{name},sha256={digest.decode()},{len(content)}\n"


def zip_member(name: str) -> zipfile.ZipInfo:
    """Left alone, zipfile gives a mode that only the owner can read."""
    member = zipfile.ZipInfo(name)
    mode = 0o755 if name.endswith(LIBRARY_SUFFIXES) else 0o644
    member.external_attr = (stat.S_IFREG | mode) << 16
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


def write_wheel(wheel_directory: str, files: dict[str, bytes]) -> str:
    # The library uses no part of Python, so only the platform is in the tag.
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{release()}.dist-info"
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = (
        "Wheel-Version: 1.0\n"
        "Generator: max_profit\n"
        "Root-Is-Purelib: false\n"
        f"Tag: {tag}\n"
    ).encode()
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    wheel = Path(wheel_directory, f"{release()}-{tag}.whl")
    wheel.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            archive.writestr(zip_member(name), content)
    return wheel.name


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    make("loadable")
    package = ROOT / "packaging/python/max_profit"
    sources = [*sorted(package.glob("*.py")), package / "py.typed"]
    for suffix in LIBRARY_SUFFIXES:
        sources += ROOT.glob(f"build/max_profit{suffix}")
    files = {f"max_profit/{source.name}": source.read_bytes() for source in sources}
    return write_wheel(wheel_directory, files)


def build_editable(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    """Point Python at the checkout, whose package loads what make last built."""
    make("loadable")
    path = bytes(ROOT / "packaging/python") + b"\n"
    return write_wheel(wheel_directory, {"max_profit.pth": path})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The archive of `make dist`, with the PKG-INFO that Python's tools look for."""
    make("dist")
    name = f"{release()}.tar.gz"
    with tarfile.open(ROOT / "build/dist" / name) as plain:
        members = [(member, plain.extractfile(member)) for member in plain]
        contents = [(member, file.read() if file else b"") for member, file in members]
    info = tarfile.TarInfo(f"{release()}/PKG-INFO")
    info.size = len(metadata())
    with tarfile.open(Path(sdist_directory, name), "w:gz") as sdist:
        for member, content in [*contents, (info, metadata())]:
            sdist.addfile(member, io.BytesIO(content))
    return name


if __name__ == "__main__":
    print(build_wheel(sys.argv[1]))
