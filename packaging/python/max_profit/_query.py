"""Runs the user's query on one file or partition, and checks what it returns."""

from __future__ import annotations

import sqlite3
from contextlib import contextmanager
from typing import Any, Iterator, List, Optional, Tuple

Rows = List[Tuple[Any, Optional[bytes]]]

_SHAPE = (
    "the query must return a key and a part, as in "
    "SELECT symbol, max_profit_part(price, day) FROM prices GROUP BY symbol"
)


def query_parts(conn: sqlite3.Connection, query: str) -> Rows:
    """Parts are checked here, on the worker, where their place is known."""
    cursor = conn.execute(query)
    columns = len(cursor.description or ())
    if columns != 2:
        raise sqlite3.ProgrammingError(f"{_SHAPE}; its columns: {columns}")
    rows: Rows = []
    for key, blob in cursor:
        if blob is not None and not isinstance(blob, bytes):
            raise sqlite3.ProgrammingError(f"{_SHAPE}; {blob!r:.40} is no part")
        conn.execute("SELECT max_profit_merge(?)", (blob,)).fetchall()
        rows.append((key, blob))
    return rows


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    try:
        yield
    # Before Python 3.11, a query of two statements raises a Warning.
    except (sqlite3.Error, sqlite3.Warning) as error:
        raise located(error, place) from None


def located(error: Exception, place: str) -> Exception:
    """Put the place in the message, and keep the error's class and SQLite's code."""
    reason = str(error).replace("max_profit: ", "", 1)
    error.args = (f"max_profit: {place}: {reason}",)
    return error
