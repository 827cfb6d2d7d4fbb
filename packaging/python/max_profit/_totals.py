"""Totals by key, over many database files or the partitions of a Dask DataFrame."""

from __future__ import annotations

import os
import sqlite3
import warnings
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, Iterable

from ._files import absolute, read_files
from ._frames import CUT_CURE, DaskFrame, read_partitions
from ._loading import load
from ._merging import merge_by_key


def totals(
    paths: Iterable[str | os.PathLike[str]] | DaskFrame,
    query: str,
    executor: Executor | None = None,
) -> dict[Any, int | float]:
    """Return each key's best total over database files, or over a Dask DataFrame.

    `query` runs on each file, opened read-only, and returns rows of a key and a
    part. Each file is one task for `executor`; with none, they are read in turn.

    With a DataFrame as `paths`, each partition is the table `prices`. It runs on
    Dask's current scheduler, and takes no `executor`.

    A sqlite3.Error names the file or partition, and the key if parts do not merge.
    """
    _check_arguments(paths, query, executor)
    with closing(sqlite3.connect(":memory:")) as conn:
        load(conn)
        if isinstance(paths, DaskFrame):
            return merge_by_key(conn, read_partitions(paths, query), CUT_CURE)
        files = [absolute(path) for path in paths]
        if not files:
            warnings.warn(
                "max_profit: no paths, so no totals; did a pattern match nothing?",
                stacklevel=2,
            )
        return merge_by_key(conn, zip(files, read_files(files, query, executor)))


def _check_arguments(paths: object, query: object, executor: object) -> None:
    if isinstance(paths, (str, bytes, os.PathLike)):
        raise TypeError(f"max_profit: {paths!r} is one path; pass a list of paths")
    if not isinstance(query, str):
        raise TypeError(f"max_profit: {query!r} is not the text of a query")
    if isinstance(paths, DaskFrame):
        if executor is not None:
            raise TypeError(
                "max_profit: a Dask DataFrame runs on Dask's current scheduler, so "
                "leave the executor out; to choose a cluster, call totals inside "
                "`with client.as_current():`"
            )
    # Otherwise its column names would be taken for paths.
    elif hasattr(paths, "iterrows"):
        raise TypeError(
            "max_profit: this DataFrame is not Dask's; "
            "pass dask.dataframe.from_pandas(frame)"
        )
    elif executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"max_profit: {executor!r} is not a concurrent.futures executor; "
            "for Dask, pass client.get_executor()"
        )
