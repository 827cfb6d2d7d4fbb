"""A PEP 517 and 660 backend that runs make and zips the result, so pip needs no more.

As a script, it takes a built library, and the folder for its wheel.
"""

from __future__ import annotations

import base64
import hashlib
import io
import json
import stat
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from platform_tag import platform_tag

ROOT = Path(__file__).resolve().parents[2]
LIBRARY_SUFFIXES = (".so", ".dylib", ".dll")


def make(target: str) -> str:
    command = ["make", "-s", "--no-print-directory", "manifests", target, "BUILD=build"]
    return subprocess.check_output(command, cwd=ROOT, text=True)


def make_library() -> Path:
    return ROOT / make("library-path").splitlines()[-1]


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


def write_wheel(wheel_directory: str, files: dict[str, bytes], library: Path) -> str:
    # The library uses no part of Python, so only the platform is in the tag.
    tag = f"py3-none-{platform_tag(library)}"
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


def wheel_of(library: Path, wheel_directory: str) -> str:
    package = ROOT / "packaging/python/max_profit"
    sources = [*sorted(package.glob("*.py")), package / "py.typed", library]
    files = {f"max_profit/{source.name}": source.read_bytes() for source in sources}
    return write_wheel(wheel_directory, files, library)


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    return wheel_of(make_library(), wheel_directory)


def build_editable(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    """Point Python at the checkout, whose package loads what make last built."""
    path = bytes(ROOT / "packaging/python") + b"\n"
    return write_wheel(wheel_directory, {"max_profit.pth": path}, make_library())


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
    print(wheel_of(Path(sys.argv[1]), sys.argv[2]))
