"""peers.py EXTENSION: times the same work in the extension and in its peers, and prints
a Markdown table. It fails if any answer differs from the extension's."""

import math
import random
import sqlite3
import sys
import time
from functools import partial

import duckdb
import numpy as np
import polars as pl
import scipy

from battery_lp import best_total, household_saving
from highs import HOURLY, QUARTER_HOURLY, TOLERANCE, draw_readings, draw_rows

ROWS = 1_000_000
TURNS = 7
OURS = "max_profit"
BATTERY = {"capacity": 40, "power": 10, "efficiency": 0.88}
HOME_BATTERY = {"capacity": 10, "power": 5, "efficiency": 0.9, "minutes": 60}

# Where a peer has several ways to write the work, each is timed and the best counts.
RISES = "SELECT sum(greatest(rise, 0)) FROM (SELECT price - lag(price) {})"
DUCKDB_IN_ORDER = [RISES.format("OVER () AS rise FROM prices")]
DUCKDB_SHUFFLED = [
    RISES.format("OVER (ORDER BY day) AS rise FROM prices"),
    RISES.format("OVER () AS rise FROM (SELECT price FROM prices ORDER BY day)"),
]


def scalar(db, query):
    return db.execute(query).fetchone()[0]


def connect(extension):
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    db.load_extension(extension)
    return db


def in_sqlite(extension, day, price):
    db = connect(extension)
    db.execute("CREATE TABLE prices(day INTEGER, price REAL)")
    db.executemany("INSERT INTO prices VALUES (?, ?)", zip(day, price))
    db.commit()
    return db


def in_duckdb(threads, day, price):
    db = duckdb.connect(
        config={
            "threads": threads,
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
        }
    )
    db.register("arrays", {"day": day, "price": price})
    db.execute("CREATE TABLE prices AS SELECT day, price FROM arrays")
    return db


def polars_total(frame, price):
    return frame.select(price.diff().clip(lower_bound=0).sum()).item()


def numpy_total(price):
    return np.diff(price).clip(min=0).sum()


def fetch_in_order(db):
    rows = db.execute("SELECT price FROM prices")
    return numpy_total(np.fromiter((price for (price,) in rows), float))


def fetch_shuffled(db):
    rows = db.execute("SELECT day, price FROM prices")
    table = np.fromiter(rows, [("day", np.int64), ("price", float)])
    return numpy_total(table["price"][np.argsort(table["day"])])


def total_entrants(extension, day, price, in_order):
    """Pairs of a name and a call. Rows that are in order are sorted by nobody."""
    db = in_sqlite(extension, day.tolist(), price.tolist())
    call = "max_profit(price)" if in_order else "max_profit_by(price, day)"
    yield OURS, partial(scalar, db, f"SELECT {call} FROM prices")

    for threads, name in (1, "DuckDB, one thread"), (2, "DuckDB, two threads"):
        duck = in_duckdb(threads, day, price)
        for query in DUCKDB_IN_ORDER if in_order else DUCKDB_SHUFFLED:
            yield name, partial(scalar, duck, query)

    name = "Polars, columns in its memory"
    frame, column = pl.DataFrame({"day": day, "price": price}), pl.col("price")
    if in_order:
        yield name, partial(polars_total, frame, column)
    else:
        yield name, partial(polars_total, frame, column.sort_by("day"))
        yield name, lambda: polars_total(frame.sort("day"), column)

    fetch = fetch_in_order if in_order else fetch_shuffled
    yield "NumPy, fetched from SQLite", partial(fetch, db)


def as_pairs(options):
    return ", ".join(f"'{name}', {value}" for name, value in options.items())


def battery_entrants(extension, lengths, **limits):
    times, _, price, _ = zip(*draw_rows(random.Random(1), lengths))
    options = {**BATTERY, "minutes": lengths[0], **limits}
    query = f"SELECT max_profit_by(price, day, {as_pairs(options)}) FROM prices"
    yield OURS, partial(scalar, in_sqlite(extension, times, price), query)
    yield "HiGHS", partial(best_total, np.array(price, dtype=float), **options)


def house_entrants(extension):
    """A spot tariff in cents for a kWh, with taxes on imports."""
    rng = random.Random(1)
    times, minutes, spot, _ = zip(*draw_rows(rng, HOURLY))
    price = (np.nan_to_num(np.array(spot, dtype=float), nan=60) / 10).round(3)
    load, solar = map(np.array, draw_readings(rng, times, minutes, 0.5, 6))
    ask = (1.25 * price.clip(min=0) + 15).round(3)
    columns = {"ask": ask, "load": load, "solar": solar}

    db = connect(extension)
    db.execute(
        "CREATE TABLE meter(day INTEGER, price REAL, ask REAL, load REAL, solar REAL)"
    )
    rows = zip(times, *(column.tolist() for column in (price, ask, load, solar)))
    db.executemany("INSERT INTO meter VALUES (?, ?, ?, ?, ?)", rows)
    db.commit()
    pairs = as_pairs({**{name: name for name in columns}, **HOME_BATTERY})
    yield OURS, partial(
        scalar, db, f"SELECT max_profit_by(price, day, {pairs}) FROM meter"
    )
    yield "HiGHS", partial(household_saving, price, **columns, **HOME_BATTERY)


def race(work, entrants):
    """Runs the entrants in turns, checks every answer, and prints the best times."""
    entrants = list(entrants)
    expected = dict(entrants)[OURS]()
    best = {}
    for _ in range(TURNS):
        for name, call in entrants:
            start = time.perf_counter()
            answer = call()
            seconds = time.perf_counter() - start
            if answer is None or not math.isclose(answer, expected, rel_tol=TOLERANCE):
                sys.exit(f"FAIL {work}: {name} gives {answer}, {OURS} {expected}")
            best[name] = min(seconds, best.get(name, math.inf))
    for name, seconds in best.items():
        ratio = seconds / best[OURS]
        cells = [work if name == OURS else "", name, f"{1000 * seconds:,.1f}"]
        cells.append(f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}")
        print(f"| {' | '.join(cells)} |", flush=True)


def main(extension):
    print(
        f"SQLite {sqlite3.sqlite_version}, DuckDB {duckdb.__version__}, "
        f"Polars {pl.__version__}, NumPy {np.__version__}, SciPy {scipy.__version__}.\n"
    )
    print("| work | solver | ms | ratio to ours |\n|---|---|---|---|")

    rng = np.random.default_rng(1)
    cents = np.cumsum(rng.integers(-100, 101, ROWS))
    price = (cents - cents.min() + 10_000) / 100
    day = np.arange(ROWS)
    race("1M rows in order", total_entrants(extension, day, price, in_order=True))
    day = rng.permutation(day)
    race("1M rows shuffled", total_entrants(extension, day, price[day], in_order=False))
    race("a battery, 8,760 hours", battery_entrants(extension, HOURLY))
    race("a battery, 35,040 quarter-hours", battery_entrants(extension, QUARTER_HOURLY))
    race("a house, 8,760 hours", house_entrants(extension))
    race("365 cycles, 8,760 hours", battery_entrants(extension, HOURLY, max_cycles=365))


if __name__ == "__main__":
    main(*sys.argv[1:])
