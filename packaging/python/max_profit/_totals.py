"""Makes parts in many database files, and merges them by key."""

from __future__ import annotations

import os
import sqlite3
from concurrent.futures import Executor, Future, as_completed
from contextlib import closing
from pathlib import Path
from typing import Any, Iterable, List, NamedTuple, Optional, Tuple

from ._loading import load

_Rows = List[Tuple[Any, Optional[bytes]]]

_SHAPE = (
    "the query must return a key and a part, as in "
    "SELECT symbol, max_profit_part(price, day) FROM prices GROUP BY symbol"
)


class _Part(NamedTuple):
    file: str
    blob: bytes | None


def totals(
    paths: Iterable[str | os.PathLike[str]],
    query: str,
    executor: Executor | None = None,
) -> dict[Any, int | float]:
    """Return each key's best total over all the database files in `paths`.

    `query` runs on each file, opened read-only, and returns rows of a key and a
    part. Each file is one task for `executor`; with none, they are read in turn.
    A sqlite3.Error names the file, and the key too if parts do not merge.
    """
    if isinstance(paths, (str, bytes, os.PathLike)):
        raise TypeError(f"max_profit: {paths!r} is one path; pass a list of paths")
    if not isinstance(query, str):
        raise TypeError(f"max_profit: {query!r} is not the text of a query")
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"max_profit: {executor!r} is not a concurrent.futures executor; "
            "for Dask, pass client.get_executor()"
        )
    files = [_absolute(path) for path in paths]
    with closing(sqlite3.connect(":memory:")) as conn:
        load(conn)
        parts: dict[Any, list[_Part]] = {}
        for file, rows in zip(files, _read_files(files, query, executor)):
            for key, blob in rows:
                parts.setdefault(key, []).append(_Part(file, blob))
        conn.execute("CREATE TABLE parts(part)")
        return {key: _total_of_key(conn, key, parts[key]) for key in parts}


def _absolute(path: str | os.PathLike[str]) -> str:
    """A worker's current directory need not be the caller's."""
    file = os.fsdecode(path)
    # SQLite would end the name there, and open another file.
    if "\0" in file:
        raise ValueError(f"max_profit: the path {file!r} has a null character")
    return str(Path(file).absolute())


def _read_files(files: list[str], query: str, executor: Executor | None) -> list[_Rows]:
    if executor is None:
        return [_read_file(file, query) for file in files]
    # Dask reuses the result of a task with equal arguments, but files change.
    call_id = os.urandom(16).hex()
    futures: list[Future[_Rows]] = []
    try:
        for file in files:
            futures.append(executor.submit(_read_file, file, query, call_id))
        for future in as_completed(futures):
            future.result()  # The first failure ends the wait.
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()


def _read_file(file: str, query: str, call_id: str = "") -> _Rows:
    """Run on a worker. Parts are checked here, where the file is known."""
    uri = f"{Path(file).as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as conn:
            load(conn)
            cursor = conn.execute(query)
            columns = len(cursor.description or ())
            if columns != 2:
                raise sqlite3.ProgrammingError(f"{_SHAPE}; its columns: {columns}")
            rows: _Rows = []
            for key, blob in cursor:
                if blob is not None and not isinstance(blob, bytes):
                    raise sqlite3.ProgrammingError(f"{_SHAPE}; {blob!r:.40} is no part")
                conn.execute("SELECT max_profit_merge(?)", (blob,)).fetchall()
                rows.append((key, blob))
            return rows
    # Before Python 3.11, a query of two statements raises a Warning.
    except (sqlite3.Error, sqlite3.Warning) as error:
        raise _located(error, file) from None


def _located(error: Exception, place: str) -> Exception:
    """Put the place in the message, and keep the error's class and SQLite's code."""
    reason = str(error).replace("max_profit: ", "", 1)
    error.args = (f"max_profit: {place}: {reason}",)
    return error


def _total_of_key(conn: sqlite3.Connection, key: Any, parts: list[_Part]) -> float:
    outcome = _merge(conn, parts)
    if not isinstance(outcome, sqlite3.Error):
        return outcome
    files, error = _find_clash(conn, parts, outcome)
    raise _located(error, f"key {key!r} in {' and '.join(files)}")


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
            return [earlier.file, refused.file], outcome
    return [refused.file], error
