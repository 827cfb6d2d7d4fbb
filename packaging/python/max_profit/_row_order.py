"""Makes `rowid` a row's place in its Dask DataFrame, and tells when that is lost."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

# By name, since Dask moves these classes between its private modules.
_REORDERS = re.compile(
    "Shuffle|SortValues|SortIndex|SetIndex$|Merge$|Join|DropDuplicates|Sample"
)
# Of its history, a persisted frame keeps only the name of its last step.
_PERSISTED = re.compile("p2pshuffle|hashjoin|blockwisemerge|sort_index")


def numbered(frame: Any) -> Any:
    """Return a Dask DataFrame whose `rowid` keeps its present order through a shuffle.

    The numbers are a column named rowid, which SQL reads in place of its own.
    """
    if not hasattr(frame, "map_partitions") or frame.ndim != 2:
        raise TypeError(
            f"max_profit: a {type(frame).__module__}.{type(frame).__name__} is not "
            "a Dask DataFrame; make one with dask.dataframe.from_pandas(frame)"
        )
    names = [str(name).lower() for name in [*frame.columns, frame.index.name]]
    # Numbering a lost order would hide the loss from `totals`.
    if "rowid" in names or reordering_step(frame):
        return frame
    meta = frame._meta.assign(rowid=0)
    return frame.map_partitions(_number_partition, meta=meta, enforce_metadata=False)


def first_rowid(partition_number: int) -> int:
    """Gaps between partitions spare a pass that counts their rows."""
    return partition_number * 10**10 + 1


def reordering_step(frame: Any) -> str | None:
    """Return the name of a step after which the rows' order is arbitrary."""
    steps, seen = [frame.expr], set()
    while steps:
        step = steps.pop()
        if any(_REORDERS.search(kind.__name__) for kind in type(step).__mro__):
            return type(step).__name__
        if type(step).__name__ == "FromGraph":
            if found := _PERSISTED.search(str(step.operand("keys")[:1])):
                return found[0]
        # A Series here is a filter or a new column, and gives no rows.
        for source in step.dependencies():
            if source._name not in seen and _is_frame(source):
                seen.add(source._name)
                steps.append(source)
    return None


def _is_frame(step: Any) -> bool:
    return hasattr(type(step), "ndim") and bool(step.ndim == 2)


def _number_partition(
    partition: pd.DataFrame, partition_info: dict[str, Any]
) -> pd.DataFrame:
    import numpy as np

    places = np.arange(len(partition), dtype="int64")
    return partition.assign(rowid=places + first_rowid(partition_info["number"]))
