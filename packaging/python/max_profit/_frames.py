"""Makes parts in the partitions of a Dask DataFrame.

Dask and pandas are optional, so they are imported only once there is a frame.
"""

from __future__ import annotations

import sqlite3
from contextlib import closing
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from ._query import Rows, errors_at, query_parts

if TYPE_CHECKING:
    import pandas as pd

OVERLAP_CURE = (
    "sort the frame by time, as in frame.sort_values('day'), "
    "or put each key in one partition, as in frame.shuffle('symbol')"
)


@runtime_checkable
class DaskFrame(Protocol):
    """What tells a Dask DataFrame from pandas's, and from a Series of paths."""

    def map_partitions(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        """Only Dask's collections have this."""

    def iterrows(self) -> Any:
        """Only DataFrames have this."""


def read_partitions(frame: DaskFrame, query: str) -> list[tuple[str, Rows]]:
    import dask

    # Tuning joins neighbouring files. That renumbers the partitions, and January
    # joined with March would overlap February.
    with dask.config.set({"optimization.tune.active": False}):
        results = frame.map_partitions(
            _read_partition,
            query,
            meta=(None, object),
            enforce_metadata=False,
            clear_divisions=True,
        )
        # This makes one task of reading and querying, so no rows move between workers.
        return list(results.optimize().compute())


def _read_partition(
    partition: pd.DataFrame, query: str, partition_info: dict[str, Any]
) -> pd.Series[Any]:
    """Run on a worker. Dask passes `partition_info` to a function that names it."""
    import pandas as pd

    from ._table import write_table

    place = f"partition {partition_info['number']}"
    with errors_at(place), closing(sqlite3.connect(":memory:")) as conn:
        write_table(partition, "prices", conn)
        return pd.Series([(place, query_parts(conn, query))], dtype=object)
