"""Merges parts by key, and finds the places of two that clash."""

from __future__ import annotations

import re
import sqlite3
from typing import Any, Iterable, NamedTuple

from ._query import Rows, located


class _Part(NamedTuple):
    place: str
    blob: bytes | None


def merge_by_key(
    conn: sqlite3.Connection,
    rows_by_place: Iterable[tuple[str, Rows]],
    cut_cure: str | None = None,
) -> dict[Any, int | float]:
    """Where two places are badly cut, `cut_cure` replaces the extension's advice."""
    parts: dict[Any, list[_Part]] = {}
    for place, rows in rows_by_place:
        for key, blob in rows:
            parts.setdefault(key, []).append(_Part(place, blob))
    conn.execute("CREATE TABLE parts(part)")
    return {key: _total_of_key(conn, key, parts[key], cut_cure) for key in parts}


def _total_of_key(
    conn: sqlite3.Connection, key: Any, parts: list[_Part], cut_cure: str | None
) -> float:
    outcome = _merge(conn, parts)
    if not isinstance(outcome, sqlite3.Error):
        return outcome
    places, error = _find_clash(conn, parts, outcome)
    bad_cut = re.match(".*(overlap or touch|an hour that repeats)[^;]*; ", str(error))
    if bad_cut and cut_cure and len(set(places)) == 2:
        error.args = (bad_cut[0] + cut_cure,)
    raise located(error, f"key {key!r} in {' and '.join(places)}")


def _merge(conn: sqlite3.Connection, parts: list[_Part]) -> float | sqlite3.Error:
    """All at once, since only neighbours can be merged in stages."""
    conn.execute("DELETE FROM parts")
    conn.executemany("INSERT INTO parts VALUES (?)", ((part.blob,) for part in parts))
    query = "SELECT max_profit_total(max_profit_merge(part)) FROM parts"
    try:
        total: float = conn.execute(query).fetchone()[0]
    except sqlite3.Error as error:
        return error
    return total


def _find_clash(
    conn: sqlite3.Connection, parts: list[_Part], error: sqlite3.Error
) -> tuple[list[str], sqlite3.Error]:
    """Bisect for a part that those before it refuse, then look for its opponent."""
    merging, failing = 0, len(parts)
    while failing - merging > 1:
        middle = (merging + failing) // 2
        outcome = _merge(conn, parts[:middle])
        if isinstance(outcome, sqlite3.Error):
            failing, error = middle, outcome
        else:
            merging = middle
    refused = parts[merging]
    for earlier in parts[:merging]:
        outcome = _merge(conn, [earlier, refused])
        if isinstance(outcome, sqlite3.Error):
            return [earlier.place, refused.place], outcome
    return [refused.place], error
