"""max_profit.totals on Dask DataFrames of the 24 months, as Parquet and CSV."""

import os
import sqlite3
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from typing import Any
from unittest.mock import patch

import dask
import dask.dataframe as dd
import pandas as pd
from check_order import cured
from distributed import get_task_stream
from max_profit import totals
from months import QUERY, best_total, example, expect, expect_error


def write_archive(paths):
    """The names follow the shuffled paths, so neighbours are not so in time."""
    os.mkdir("archive")
    months = []
    for index, path in enumerate(paths):
        with closing(sqlite3.connect(path)) as conn:
            month = pd.read_sql("SELECT * FROM prices", conn)
        month.to_csv(f"ticks/{index:02}.csv", index=False)
        month = month.astype({"day": "datetime64[ns]", "price": float})
        # Dask would join files of which it reads only some columns.
        wide = month.assign(**{f"unused {n}": n for n in range(6)})
        wide.to_parquet(f"archive/{index:02}.parquet")
        months.append(month)
    return pd.concat(months, ignore_index=True)


def check_answers(rows, expected):
    def check(name, frame, answer=expected):
        actual = dict(sorted(totals(frame, QUERY).items()))
        expect(name, repr(answer), repr(actual))

    archive = dd.read_parquet("archive")
    check("Parquet", archive)
    check("some columns of Parquet", archive[["symbol", "day", "price"]])
    check(
        "Parquet in PyArrow types", dd.read_parquet("archive", dtype_backend="pyarrow")
    )
    check("CSV", dd.read_csv("ticks/*.csv"))
    check("CSV as text", dd.read_csv("ticks/*.csv", dtype=str))
    check("CSV with timestamps", dd.read_csv("ticks/*.csv", parse_dates=["day"]))
    check("a frame that the workers hold", archive.persist())
    late = archive[archive.symbol == "LATE"]
    check("some empty partitions", late, {"LATE": expected["LATE"]})
    check("only empty partitions", archive[archive.price < 0], {})

    recent = rows[rows.day >= rows.day.max() - pd.Timedelta(days=50)].sort_values("day")
    answer = {
        symbol: best_total([round(100 * price) for price in prices])
        for symbol, prices in recent.groupby("symbol").price
    }
    since = archive.day.max() - pd.Timedelta(days=50)
    check("a filter by a reduction", archive[archive.day >= since], answer)

    zoned = rows.assign(day=rows.day.dt.tz_localize("Asia/Kolkata")).set_index("day")
    dd.from_pandas(zoned, npartitions=5).to_parquet("indexed")
    check("a zoned index", dd.read_parquet("indexed", calculate_divisions=True))
    rows.to_parquet("by_symbol", partition_cols=["symbol"])
    check("a folder for each symbol", dd.read_parquet("by_symbol"))


def check_where_it_runs(client, expected):
    frame = dd.read_parquet("archive")
    with patch("max_profit._table.write_prices", side_effect=AssertionError):
        with get_task_stream(client) as stream:
            expect("the caller loads no rows", expected, totals(frame, QUERY))
    expect("reading and querying are one task", 24, len(stream.data))
    with dask.config.set(scheduler="threads"), get_task_stream(client) as stream:
        expect("a frame on threads", expected, totals(frame, QUERY))
    expect("threads leave the cluster alone", 0, len(stream.data))

    def note_settings(graph: Any, keys: Any, **options: Any) -> Any:
        during.append(deepcopy(dask.config.get("optimization")))
        return dask.get(graph, keys)

    before, during = deepcopy(dask.config.get("optimization")), []
    with dask.config.set(scheduler=note_settings):
        totals(frame, QUERY)
    expect("other threads see no changed setting", [before], during)


def check_overlaps(rows, expected):
    frame = dd.from_pandas(rows.sample(frac=1, random_state=1), 4, sort=False)
    pieces = ["key '", "in partition 0 and partition 1", "overlap"]
    expect_error("partitions that overlap", pieces, frame, QUERY)
    expect("the cure for an overlap", expected, totals(cured(frame, QUERY), QUERY))
    for step in [frame.shuffle("symbol"), frame.sort_values("day")]:
        expect("with no rowid, no numbers are needed", expected, totals(step, QUERY))

    os.link("archive/09.parquet", "archive/24.parquet")
    twice = dd.read_parquet("archive", columns=["symbol", "day", "price"])
    expect_error("a file twice", ["partition 9 and partition 24"], twice, QUERY)
    expect("a file twice, sorted", expected, totals(twice.sort_values("day"), QUERY))
    os.remove("archive/24.parquet")

    within = f"{QUERY}, rowid % 2"
    pieces = ["partition 0 and partition 0", "cut the series by time"]
    expect_error("an overlap within one", pieces, frame.partitions[0], within)


def check_errors(client, rows):
    frame = dd.read_csv("ticks/*.csv", dtype=str)
    for executor in [client.get_executor(), client]:
        pieces = ["TypeError", "leave the executor out"]
        name = f"a frame with a {type(executor).__name__}"
        expect_error(name, pieces, frame, QUERY, executor)
    expect_error("a frame of pandas", ["TypeError", "from_pandas"], rows, QUERY)
    expect_error("no part", ["partition ", "a key and a part"], frame, "SELECT 1")
    Path("ticks/24.csv").write_text("symbol,day,price\nACME,2030-01-01,5%\n")
    pieces = ["OperationalError: max_profit: partition 24: ", "'5%'"]
    expect_error("a bad price", pieces, dd.read_csv("ticks/*.csv", dtype=str), QUERY)


def check_csv_example() -> None:
    os.mkdir("exports")
    Path("exports/1.csv").write_text("symbol,day,price\nNA,9,1\n007,9,1\nNA,10,\n")
    Path("exports/2.csv").write_text("symbol,day,price\nNA,11,5\n007,11,9\n")
    names = {"dd": dd}
    exec(example("read_csv"), names)
    expect("the CSV example", {"NA": 3, "007": 7}, totals(names["frame"], QUERY))


def check_frames(client, paths, expected):
    rows = write_archive(paths)
    expect("a Series of paths", expected, totals(pd.Series(paths), QUERY))
    check_answers(rows, expected)
    check_where_it_runs(client, expected)
    check_overlaps(rows, expected)
    check_errors(client, rows)
    check_csv_example()
