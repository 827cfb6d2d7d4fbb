"""A frame's `rowid`, and the cure for partitions that overlap, by following it."""

import random

import dask.dataframe as dd
import max_profit
import pandas as pd
from max_profit import numbered, totals
from months import best_total, error_of, expect, expect_error

PART = """SELECT symbol, max_profit_part(price, day, 'fee', 1, '{}', rowid)
          FROM prices GROUP BY symbol"""
TICKS = PART.format("tiebreak")
NIGHT = PART.format("file_order")


def in_file_order(days: list[str]) -> tuple[pd.DataFrame, dict[str, float]]:
    """Two symbols that take turns, and their totals in the order written."""
    draw = random.Random(2)
    rows = [(name, day, draw.randint(1, 99)) for day in days for name in "AB"]
    expected = {
        name: best_total([100 * price for symbol, _, price in rows if symbol == name])
        for name in "AB"
    }
    return pd.DataFrame(rows, columns=["symbol", "day", "price"]), expected


def of_pieces(pieces: list[pd.DataFrame]) -> dd.DataFrame:
    return dd.concat([dd.from_pandas(piece, 1, sort=False) for piece in pieces])


def cured(frame: dd.DataFrame, query: str) -> dd.DataFrame:
    cure = error_of(frame, query).partition("as in ")[2]
    return eval(cure, {"frame": frame, "max_profit": max_profit})


def check_ticks() -> None:
    days = [f"2024-01-02 09:30:{tick // 50:02}" for tick in range(400)]
    rows, expected = in_file_order(days)
    frame = dd.from_pandas(rows, 7)
    expect("ticks cut inside a second", expected, totals(frame, TICKS))
    expect("persist alone keeps the order", expected, totals(frame.persist(), TICKS))
    lone = pd.DataFrame({"symbol": ["B", "A", "A"], "day": 1, "price": [0, 1, 9]})
    answer = totals(of_pieces([lone[:2], lone[2:]]), TICKS)
    expect("rowid rises from one partition to the next", {"B": 0, "A": 7}, answer)

    odd = rows.index // 100 % 2 == 1
    frame = of_pieces([rows[odd][:150], rows[~odd], rows[odd][150:]])
    expect("the cure, on ticks", expected, totals(cured(frame, TICKS), TICKS))
    in_time = numbered(frame).sort_values("day")
    expect("ticks, numbered and sorted", expected, totals(in_time, TICKS))
    twice = numbered(numbered(frame).shuffle("symbol"))
    expect("numbering again changes nothing", expected, totals(twice, TICKS))

    frame = dd.from_pandas(rows, 7)
    names = dd.from_pandas(pd.DataFrame({"symbol": ["A", "B"], "name": 1}), 2)
    for name, step in {
        "shuffle": lambda frame: frame.shuffle("symbol"),
        "sort_values": lambda frame: frame.sort_values("day"),
        "set_index": lambda frame: frame.set_index("symbol"),
        "merge": lambda frame: frame.merge(names, on="symbol"),
        "a persisted shuffle": lambda frame: frame.shuffle("symbol").persist(),
        "a persisted set_index": lambda frame: frame.set_index("symbol").persist(),
        "a persisted merge": lambda frame: frame.merge(names).persist(),
        "a filtered shuffle": lambda frame: frame.shuffle("symbol").query("price > 0"),
    }.items():
        pieces = ["rowid is arbitrary", "max_profit.numbered(frame) before"]
        expect_error(f"rowid after {name}", pieces, step(frame), TICKS)
        expect_error(f"numbered after {name}", pieces, numbered(step(frame)), TICKS)
        expect(
            f"numbered before {name}", expected, totals(step(numbered(frame)), TICKS)
        )
    other_name = TICKS.replace("rowid", "OID")
    expect_error("oid after a shuffle", pieces, frame.shuffle("symbol"), other_name)


def check_repeated_hour() -> None:
    night = pd.date_range("2024-10-26 23:00Z", periods=24, freq="10min")
    days = night.tz_convert("Europe/Berlin").strftime("%Y-%m-%d %H:%M")
    rows, expected = in_file_order(list(days))
    zoned = NIGHT.replace("1, ", "1, 'zone', 'CET', ")
    for name, query in [("no zone", NIGHT), ("a zone", zoned)]:
        for cut in [18, 24, 30]:
            frame = of_pieces([rows[:cut], rows[cut:]])
            answer = totals(cured(frame, query), query)
            expect(f"the cure, on a night with {name} cut at {cut}", expected, answer)
    rows = numbered(dd.from_pandas(rows, 1)).compute()
    early = rows.day < "2024-10-27 02:30"
    frame = of_pieces([rows[early], rows[~early]])
    expect_error("a night cut by the clock", ["pass 'zone'"], frame, NIGHT)
    expect("the cure for that night", expected, totals(cured(frame, zoned), zoned))


def check_grouping() -> None:
    """Putting a key's rows together must change nothing that a query can see."""
    symbols = ["b", None, "B", "a\0b", "b", "a", None, "B", "b"]
    frame = dd.from_pandas(pd.DataFrame({"symbol": symbols, "n": range(9)}), 1)
    for source, column in [
        ("prices", "n"),
        ("prices", "rowid - 1"),
        ("(SELECT *, row_number() OVER () - 1 AS r FROM prices)", "r"),
    ]:
        query = f"SELECT group_concat({column}), NULL FROM {source} GROUP BY symbol"
        expected = ["1,6", "2,7", "5", "3", "0,4,8"]
        expect(f"groups of {column}", expected, list(totals(frame, query)))


def check_order() -> None:
    check_grouping()
    check_ticks()
    check_repeated_hour()
