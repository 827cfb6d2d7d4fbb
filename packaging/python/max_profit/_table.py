"""Has pandas write a DataFrame into SQLite, with values that lose nothing.

Left alone, `to_sql` cuts timestamps to microseconds, adds digits to float32, writes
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

_ROWS_AT_ONCE = 50_000


def write_table(frame: pd.DataFrame, table: str, conn: sqlite3.Connection) -> None:
    # Python's objects take far more room than a frame's, so few exist at a time.
    for start in range(0, max(len(frame), 1), _ROWS_AT_ONCE):
        end = start + _ROWS_AT_ONCE
        plain = _plain_frame(frame.iloc[start:end])
        # A declared type would convert values, by what pandas guessed from a few.
        untyped = dict.fromkeys(plain.columns, "")
        plain.to_sql(table, conn, index=False, dtype=untyped, if_exists="append")


def _plain_frame(frame: pd.DataFrame) -> pd.DataFrame:
    columns = []
    for name, column in _named_columns(frame):
        try:
            columns.append(pd.Series(_plain_column(column), name=name, dtype=object))
        except sqlite3.DataError as error:
            raise sqlite3.DataError(
                f"column {name!r}: {error}; select only the columns of the query"
            ) from None
    return pd.concat(columns, axis=1)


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
    """Return an array of what sqlite3 binds: None, int, float, str and bytes."""
    arrow_type = getattr(column.dtype, "pyarrow_dtype", None)
    if arrow_type is not None and hasattr(arrow_type, "index_type"):
        column = column.astype(pd.ArrowDtype(arrow_type.value_type))
    present = column.notna().to_numpy()
    values = np.full(len(column), None, dtype=object)
    values[present] = _plain_values(column[present])
    return values


def _plain_values(column: pd.Series[Any]) -> Any:
    """No value is missing here. The common types are converted a column at a time."""
    dtype: Any = column.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        used = dtype.categories.take(column.cat.codes)
        return _plain_column(used.to_series())
    if dtype.kind == "M" and dtype.type is not date:
        return _timestamp_texts(column)
    if dtype.kind == "f":
        floats = column.to_numpy()
        # The text of a narrow float is the shortest decimal that gives it.
        return floats.astype(str).astype(float) if floats.itemsize < 8 else floats
    if dtype.kind in "ib" or dtype.type is str:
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


def _clock_texts(times: Any) -> Any:
    """With no trailing zeros, a time has one text whatever its column's unit."""
    texts = (text.replace("T", " ") for text in np.datetime_as_string(times).tolist())
    if np.datetime_data(times.dtype)[0] != "s":
        texts = (text.rstrip("0").rstrip(".") for text in texts)
    return np.array(list(texts), dtype=object)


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
