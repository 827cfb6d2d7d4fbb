"""Makes parts in the partitions of a Dask DataFrame.

Dask and pandas are optional, so they are imported only once there is a frame.
"""

from __future__ import annotations

import sqlite3
from contextlib import closing
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from ._loading import load
from ._misreadings import check_query
from ._query import Rows, errors_at, query_parts
from ._row_order import first_rowid, reordering_step

if TYPE_CHECKING:
    import pandas as pd

CUT_CURE = (
    "put each key in one partition, as in max_profit.numbered(frame).shuffle('symbol')"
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

    results = frame.map_partitions(
        _read_partition,
        query,
        reordered_by=reordering_step(frame),
        meta=(None, object),
        enforce_metadata=False,
        clear_divisions=True,
    )
    # Dask's optimisation, less its tuning. That joins neighbouring files, and January
    # joined with March would overlap February. Fusing keeps rows on their worker.
    plan = results.expr.simplify().lower_completely().simplify().fuse()
    # compute() would optimise again, which breaks a frame that uses a reduction.
    tasks = type(results)(plan).to_delayed(optimize_graph=False)
    return [result.iloc[0] for result in dask.compute(*tasks)]


def _read_partition(
    partition: pd.DataFrame,
    query: str,
    reordered_by: str | None,
    partition_info: dict[str, Any],
) -> pd.Series[Any]:
    """Run on a worker. Dask passes `partition_info` to a function that names it."""
    import pandas as pd

    from ._grouping import grouped
    from ._table import write_prices

    number = partition_info["number"]
    place = f"partition {number}"
    with errors_at(place), closing(sqlite3.connect(":memory:")) as conn:
        load(conn)
        write_prices(grouped(partition, query), first_rowid(number), conn)
        check_query(conn, query, reordered_by)
        return pd.Series([(place, query_parts(conn, query))], dtype=object)
