"""A PEP 517 backend that runs make and zips the result, so pip needs nothing else.

As a script, it writes the wheel into the folder that it is given.
"""

from __future__ import annotations

import base64
import hashlib
import io
import json
import re
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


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
        "Metadata-Version: 2.1\n"
        "Name: max_profit\n"
        f"Version: {manifest_field('version')}\n"
        f"Summary: {manifest_field('description')}\n"
        "Requires-Python: >=3.8\n"
    ).encode()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return f"{name},sha256={digest.decode()},{len(content)}\n"


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    make("loadable")
    package = ROOT / "packaging/python/max_profit"
    sources = [package / "__init__.py", package / "py.typed"]
    for suffix in ("so", "dylib", "dll"):
        sources += ROOT.glob(f"build/max_profit.{suffix}")
    files = {f"max_profit/{source.name}": source.read_bytes() for source in sources}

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
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return wheel.name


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
