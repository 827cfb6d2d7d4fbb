"""Finds the library, and loads it into a connection."""

import sqlite3
import sys
from pathlib import Path

_SUFFIXES = {"darwin": "dylib", "win32": "dll"}


def loadable_path() -> str:
    """Return the absolute path of the extension's library."""
    suffix = _SUFFIXES.get(sys.platform, "so")
    library = Path(__file__).resolve().with_name(f"max_profit.{suffix}")
    # An editable install runs this file from the checkout.
    if library.match("packaging/python/max_profit/*") and not library.exists():
        library = library.parents[3] / "build" / library.name
    return str(library)


def load(conn: sqlite3.Connection) -> None:
    """Add the max_profit functions to a connection, and leave extension loading off."""
    if isinstance(conn, (str, Path, sqlite3.Cursor)):
        raise TypeError(f"max_profit: {conn!r} is not a connection; pass an open one")
    if not hasattr(conn, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            f"max_profit: this Python ({sys.executable}) cannot load SQLite "
            "extensions; use one built with --enable-loadable-sqlite-extensions, "
            "such as Debian's or conda-forge's"
        )
    conn.enable_load_extension(True)
    try:
        conn.load_extension(loadable_path())
    finally:
        conn.enable_load_extension(False)
