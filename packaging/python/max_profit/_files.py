"""Makes parts in database files, in turn or on an executor."""

from __future__ import annotations

import os
import sqlite3
from concurrent.futures import Executor, Future, as_completed
from contextlib import closing
from pathlib import Path

from ._loading import load
from ._query import Rows, errors_at, query_parts


def absolute(path: str | os.PathLike[str]) -> str:
    """A worker's current directory need not be the caller's."""
    file = os.fsdecode(path)
    # SQLite would end the name there, and open another file.
    if "\0" in file:
        raise ValueError(f"max_profit: the path {file!r} has a null character")
    return str(Path(file).absolute())


def read_files(files: list[str], query: str, executor: Executor | None) -> list[Rows]:
    if executor is None:
        return [_read_file(file, query) for file in files]
    # Dask reuses the result of a task with equal arguments, but files change.
    call_id = os.urandom(16).hex()
    futures: list[Future[Rows]] = []
    try:
        for file in files:
            futures.append(executor.submit(_read_file, file, query, call_id))
        for future in as_completed(futures):
            future.result()  # The first failure ends the wait.
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()


def _read_file(file: str, query: str, call_id: str = "") -> Rows:
    """Run on a worker."""
    uri = f"{Path(file).as_uri()}?mode=ro"
    with errors_at(file), closing(sqlite3.connect(uri, uri=True)) as conn:
        load(conn)
        return query_parts(conn, query)
