"""Writes a DataFrame into SQLite, with values that lose nothing.

pandas's `to_sql` cuts timestamps to microseconds, adds digits to float32, writes
a missing duration as a number, and refuses Decimal.
"""

from __future__ import annotations

import sqlite3
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, Iterator
from uuid import UUID

import numpy as np
import pandas as pd

from ._misreadings import quoted

_ROWS_AT_ONCE = 50_000
_VALUES_IN_STATEMENT = 999  # The limit before SQLite 3.32.


def write_prices(
    frame: pd.DataFrame, first_rowid: int, conn: sqlite3.Connection
) -> None:
    columns = list(_named_columns(frame))
    names = [quoted(name) for name, _ in columns]
    # Large pages give GROUP BY longer runs to sort, and fewer writes to disk.
    conn.execute("PRAGMA page_size = 65536")
    # A declared type would convert values.
    conn.execute(f"CREATE TABLE prices({', '.join(names)})")
    # SQLite numbers each row from the one before, which is cheaper than binding.
    conn.execute("INSERT INTO prices(_rowid_) VALUES (?)", (first_rowid - 1,))
    # Python's objects take far more room than a frame's, so few exist at a time.
    for start in range(0, len(frame), _ROWS_AT_ONCE):
        rows = range(start, min(start + _ROWS_AT_ONCE, len(frame)))
        _insert(_row_after_row(columns, rows), len(columns), conn)
    conn.execute("DELETE FROM prices WHERE _rowid_ = ?", (first_rowid - 1,))


def _insert(values: list[Any], width: int, conn: sqlite3.Connection) -> None:
    """Many rows a statement, since running one costs more than binding a row."""
    marks = f"({','.join('?' * width)})"
    size = max(_VALUES_IN_STATEMENT // width, 1) * width
    statement = f"INSERT INTO prices VALUES {marks}"
    full = len(values) - len(values) % size
    for starts in [range(0, full, size), range(full, len(values), width)]:
        conn.executemany(
            statement + f",{marks}" * (starts.step // width - 1),
            (values[slice(start, start + starts.step)] for start in starts),
        )


def _row_after_row(columns: list[tuple[str, pd.Series[Any]]], rows: range) -> list[Any]:
    width = len(columns)
    values: list[Any] = [None] * (len(rows) * width)
    for position, (name, column) in enumerate(columns):
        try:
            piece = column.iloc[slice(rows.start, rows.stop)]
            values[position::width] = _plain_column(piece).tolist()
        except sqlite3.DataError as error:
            raise sqlite3.DataError(
                f"column {name!r}: {error}; select only the columns of the query"
            ) from None
    return values


def _named_columns(frame: pd.DataFrame) -> Iterator[tuple[str, pd.Series[Any]]]:
    names = [str(name) or f"Unnamed: {i}" for i, name in enumerate(frame.columns)]
    yield from zip(names, (column for _, column in frame.items()))
    taken = {name.lower() for name in names}
    for level, label in enumerate(frame.index.names):
        index = frame.index.get_level_values(level)
        unnamed = label is None or label == ""
        name = "index" if unnamed else str(label)
        row_numbers = unnamed and index.dtype.kind in "iu"
        if not row_numbers and name.lower() not in taken:
            taken.add(name.lower())
            yield name, index.to_series()


def _plain_column(column: pd.Series[Any]) -> Any:
    """The array's tolist() gives what sqlite3 binds: None, int, float, str, bytes."""
    arrow_type = getattr(column.dtype, "pyarrow_dtype", None)
    if arrow_type is not None and hasattr(arrow_type, "index_type"):
        column = column.astype(pd.ArrowDtype(arrow_type.value_type))
    present = column.notna().to_numpy()
    if present.all():
        return _plain_values(column)
    values = np.full(len(column), None, dtype=object)
    values[present] = _plain_values(column[present])
    return values


def _plain_values(column: pd.Series[Any]) -> Any:
    """No value is missing here. The common types are converted a column at a time."""
    dtype: Any = column.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        codes, used = pd.factorize(column.cat.codes.to_numpy())
        values = _plain_column(dtype.categories.take(used).to_series())
        return values.astype(object)[codes]
    if dtype.kind == "M" and dtype.type is not date:
        return _timestamp_texts(column)
    if isinstance(dtype, pd.ArrowDtype) and dtype.type is time:
        return _time_of_day_texts(column)
    if dtype.kind == "f":
        floats = column.to_numpy()
        # The text of a narrow float is the shortest decimal that gives it.
        return floats.astype(str).astype(float) if floats.itemsize < 8 else floats
    if dtype.kind in "ib":
        return column.to_numpy()
    if dtype.type is str:
        return column.to_numpy(dtype=object)
    return np.array([_plain_value(value) for value in column.array], dtype=object)


def _timestamp_texts(column: pd.Series[Any]) -> Any:
    """pandas would write much the same, over ten times as slowly with a zone."""
    if column.dt.tz is None:
        return _clock_texts(column.to_numpy())
    zoned = column.astype(pd.DatetimeTZDtype(column.dt.unit, column.dt.tz))
    utc = zoned.dt.tz_convert(None).to_numpy()
    # An offset has no seconds in ISO 8601. The clock takes up any, so the moment holds.
    minutes = (zoned.dt.tz_localize(None).to_numpy() - utc).astype("timedelta64[m]")
    offsets, which = np.unique(minutes.astype(int), return_inverse=True)
    suffixes = np.array([_offset_text(offset) for offset in offsets], dtype=object)
    return _clock_texts(utc + minutes) + suffixes[which]


def _time_of_day_texts(column: pd.Series[Any]) -> Any:
    """Python's times stop at microseconds."""
    nanoseconds = column.astype("time64[ns][pyarrow]").astype("int64[pyarrow]")
    texts = _clock_texts(nanoseconds.to_numpy("int64").astype("datetime64[ns]"))
    return np.array([text.partition(" ")[2] for text in texts], dtype=object)


def _clock_texts(times: Any) -> Any:
    """With no trailing zeros, a time has one text whatever its column's unit."""
    texts = times.astype("S").tolist()
    if np.datetime_data(times.dtype)[0] != "s":
        texts = [text.rstrip(b"0").rstrip(b".") for text in texts]
    # One long text is edited and decoded far sooner than many short ones.
    lines = b"\n".join(texts).replace(b"T", b" ").decode().splitlines()
    return np.array(lines, dtype=object)


def _offset_text(minutes: int) -> str:
    return "{}{:02}:{:02}".format(
        "-" if minutes < 0 else "+", *divmod(abs(minutes), 60)
    )


def _plain_value(value: Any) -> float | str | bytes:
    if isinstance(value, (str, bytes, float)):
        return value
    # NumPy's duration is a kind of integer, so this comes first.
    if isinstance(value, (timedelta, np.timedelta64)):
        return int(pd.Timedelta(value).value)
    if isinstance(value, (int, np.integer, np.bool_)):
        whole = int(value)
        return whole if -(2**63) <= whole < 2**63 else str(whole)
    if isinstance(value, np.floating):
        return float(str(value))
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, (date, time, np.datetime64, pd.Period, UUID)):
        return str(value)
    raise sqlite3.DataError(f"SQLite cannot store {value!r:.40}")
