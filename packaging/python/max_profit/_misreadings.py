"""Refuses a query that would misread, with no error, what pandas or Dask changed."""

from __future__ import annotations

import re
import sqlite3
from typing import Any

from ._loading import load


def check_query(conn: sqlite3.Connection, query: str, reordered_by: str | None) -> None:
    """`conn` has the extension, and a partition as the table `prices`."""
    columns = _columns_read(conn, query)
    if reordered_by and "ROWID" in columns:
        raise sqlite3.DataError(
            f"rowid is arbitrary after Dask's {reordered_by}; "
            "put frame = max_profit.numbered(frame) before that step"
        )
    firsts = {name: _first_value(conn, name) for name in sorted(columns)}
    for name, value in firsts.items():
        if value in ("True", "False") and not re.search("(?i)'(true|false)'", query):
            raise sqlite3.DataError(
                f"column {name!r} holds the text {value!r}, and SQL takes any word "
                f"for false; write {quoted(name)} = 'True'"
            )
    # The trial is slow, so it runs only where it could find something.
    if re.search("['\"],['\"]", query) and float in map(type, firsts.values()):
        _check_decimal_commas(conn, query)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _columns_read(conn: sqlite3.Connection, query: str) -> set[str]:
    """SQLite's own row number is ROWID here, however the query spells it."""
    columns = set()

    def note(action: int, table: str | None, column: str | None, *_: Any) -> int:
        if action == sqlite3.SQLITE_READ and table == "prices" and column:
            columns.add(column)
        return sqlite3.SQLITE_OK

    conn.set_authorizer(note)
    try:
        conn.execute(f"EXPLAIN {query}").close()
    except (sqlite3.Error, sqlite3.Warning):
        return set()  # Running the query gives the error, in the user's own words.
    return columns.copy()  # The authorizer stays: Python 3.10 cannot remove one.


def _first_value(conn: sqlite3.Connection, name: str) -> Any:
    column = quoted(name)
    query = f"SELECT (SELECT {column} FROM prices WHERE {column} <> '')"
    return conn.execute(query).fetchone()[0]


def _check_decimal_commas(conn: sqlite3.Connection, query: str) -> None:
    """Try the query on stand-ins, to see which values meet a decimal comma."""
    floats: list[float] = []

    def price(value: Any, mark: Any) -> int | None:
        if mark == "," and isinstance(value, float) and not floats:
            floats.append(value)
        return None if value is None else 1

    class Part:
        def step(self, value: Any, *rest: Any) -> None:
            options = dict(zip((str(name).lower() for name in rest[1::2]), rest[2::2]))
            for quote in (value, options.get("ask")):
                price(quote, options.get("decimal"))

        def finalize(self) -> None:
            return None

    aggregate: Any = Part
    conn.create_function("max_profit_price", 2, price)
    conn.create_aggregate("max_profit_part", -1, aggregate)
    conn.execute(query).fetchall()
    load(conn)
    if floats:
        raise sqlite3.DataError(
            f"the decimal mark ',' cannot apply to {floats[0]!r}, which is already a "
            "float; pass dtype=str, keep_default_na=False to read_csv, or leave the "
            "mark out if the floats are right"
        )
