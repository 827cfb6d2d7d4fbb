"""What each type of column, name and index of a Dask DataFrame becomes in SQLite."""

import os
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
from max_profit import totals
from months import error_of, expect, expect_error

BIG = 2**53 + 1
ONE_SERIES = "SELECT 'all', max_profit_part(price, day) FROM prices"


def on_dask(frame):
    return dd.from_pandas(frame, 1, sort=False)


def stored(frame, *columns):
    """Each row's values as SQL literals, brought back in a key."""
    literals = " || '|' || ".join(f"quote({column})" for column in columns or ["x"])
    query = f"SELECT rowid || ' ' || {literals}, NULL FROM prices"
    return [key.split(" ", 1)[1] for key in totals(on_dask(frame), query)]


def check_values():
    def check(value, literal, *dtypes):
        for dtype in dtypes:
            if isinstance(dtype, pa.DataType):
                dtype = pd.ArrowDtype(dtype)
            column = pd.Series([value, None], dtype=dtype)
            forms = dict(x=column, empty=column.iloc[[1, 1]].reset_index(drop=True))
            # No index holds float16, and Dask's categories of objects vary by version.
            if dtype not in ("float16", object):
                forms["category"] = column.astype("category")
            rows = stored(pd.DataFrame(forms), *forms)
            firsts = ["NULL" if form == "empty" else literal for form in forms]
            expected = ["|".join(firsts), "|".join(["NULL"] * len(forms))]
            expect(f"{value!r} as {dtype}: {', '.join(forms)}", expected, rows)

    check(BIG, str(BIG), "Int64", "UInt64", pa.int64())
    check(2**64 - 1, f"'{2**64 - 1}'", "UInt64", pa.uint64(), object)
    check(BIG, f"'{BIG}'", object)
    check(True, "1", "boolean", pa.bool_())
    check(0.1, "0.1", float, "Float64", pa.float64())
    check(0.1, "'0.1'", object)
    check(0.1, "0.1", "float32", "Float32", pa.float32(), "float16")
    exact = "1234567890.123456789012345678"
    check(Decimal(exact), f"'{exact}'", object, pa.decimal128(38, 18))
    check("007", "'007'", "str", "string", pa.string(), object)
    check(b"a\0", "X'6100'", pa.binary())
    check(date(2024, 1, 31), "'2024-01-31'", object, pa.date32(), pa.date64())
    check(time(9, 30), "'09:30:00'", object, pa.time64("us"), pa.time32("s"))
    check(time(9, 30, 0, 500), "'09:30:00.0005'", pa.time64("us"))
    check(1, "'00:00:00.000000001'", pa.time64("ns"))
    check(pd.Period("2024-01"), "'2024-01'", "period[M]")
    check(UUID(int=0), f"'{UUID(int=0)}'", object)
    check(pd.Timedelta(1), "1", "timedelta64[ns]", pa.duration("ns"))
    check(pd.Timedelta(1, "s"), "1000000000", "timedelta64[s]")

    units = ["datetime64[s]", "datetime64[us]", pa.timestamp("s"), pa.timestamp("ms")]
    check(datetime(9999, 1, 10), "'9999-01-10 00:00:00'", *units)
    for text, zone in [
        ("2024-10-27 02:30:00.000000001", None),
        ("2024-10-27 02:30:00.000000001+01:00", "Europe/Berlin"),
        ("2024-10-27 02:30:00.000000001+02:00", "Europe/Berlin"),
        ("2024-01-10 00:00:00-03:30", "America/St_Johns"),
    ]:
        moment = pd.Timestamp(text, tz=zone)
        dtype = f"datetime64[ns, {zone}]" if zone else "datetime64[ns]"
        check(moment, f"'{text}'", dtype, pa.timestamp("ns", zone), object)
    # Liberia's offset was -00:44:30.
    moment = pd.Timestamp("1970-06-01 12:00Z").tz_convert("Africa/Monrovia")
    check(moment, "'1970-06-01 11:15:00-00:45'", "datetime64[s, Africa/Monrovia]")

    mixed = pd.DataFrame({"x": [np.nan, pd.NA, pd.NaT, "7", 7, np.float32(0.1)]})
    expect("mixed objects", [*["NULL"] * 3, "'7'", "'7'", "'0.1'"], stored(mixed))
    coded = pa.array([0.1, None], pa.float32()).dictionary_encode()
    frame = pd.DataFrame({"x": pd.arrays.ArrowExtensionArray(coded)})
    expect("a PyArrow dictionary", ["0.1", "NULL"], stored(frame))
    pieces = ["DataError", "partition 0", "column 'x'", "cannot store [1]"]
    lists = pd.DataFrame({"x": pd.array([[1]], pd.ArrowDtype(pa.list_(pa.int8())))})
    expect_error("a list", pieces, on_dask(lists), ONE_SERIES)


def check_objects_left_alone() -> None:
    """Dask makes no text of the objects that a later step returns."""
    objects = [Decimal("NaN"), "7", np.int32(7), 2**64, True, np.float32(0.1), b"a"]
    objects += [pd.Timedelta(1), Decimal("1E-7")]
    literals = ["NULL", "'7'", "7", f"'{2**64}'", "1", "0.1", "X'61'"]
    literals += ["1", "'0.0000001'"]
    frame = on_dask(pd.DataFrame({"n": range(len(objects))}))
    frame["x"] = frame.n.map(objects.__getitem__, meta=("x", object))
    query = "SELECT n || quote(x), NULL FROM prices"
    actual = [key[1:] for key in totals(frame, query)]
    expect("objects from a later step", literals, actual)


def check_misreadings() -> None:
    prices = {"day": range(5), "price": [1, 5, 100, 2, 9]}
    frame = on_dask(pd.DataFrame({**prices, "bad": [None, False, True, False, False]}))
    query = f"{ONE_SERIES} WHERE bad IS NOT TRUE"
    expect_error("booleans made text", ["'bad'", "text 'False'"], frame, query)
    cure = error_of(frame, query).partition("write ")[2]
    query = f"{ONE_SERIES} WHERE ({cure}) IS NOT TRUE"
    expect("the cure for such booleans", {"all": 11}, totals(frame, query))
    expect("such booleans, unread", {"all": 106}, totals(frame, ONE_SERIES))

    Path("grouped.csv").write_text("day,price,lot\n1,990,.5\n2,1.040,.5\n3,1.010,.5\n")
    floats = dd.read_csv("grouped.csv")
    for arguments in [
        "price, day, 'decimal', ','",
        "max_profit_price(price, ','), day",
        "max_profit_price(price, ','), day, 'DECIMAL', ','",
    ]:
        query = f"SELECT 'all', max_profit_part({arguments}) FROM prices"
        expect_error(f"floats in {arguments}", ["','", "990.0"], floats, query)
        cure = error_of(floats, query).partition("pass ")[2].partition(" to ")[0]
        texts = eval(f"dd.read_csv('grouped.csv', {cure})")
        expect(f"the cure for {arguments}", {"all": 50}, totals(texts, query))
        mixed = dd.read_csv("grouped.csv", dtype={"price": str})
        answer = totals(mixed, f"{query} WHERE lot < 1")
        expect(f"other floats beside {arguments}", {"all": 50}, answer)
    query = ONE_SERIES.replace("day", "day, 'ask', lot, 'Decimal', ','")
    expect_error("an ask of floats", ["','", "0.5"], mixed, query)
    query = ONE_SERIES.replace("day", "day, 'decimal', '.'")
    points = on_dask(pd.DataFrame({"day": [1, 2], "price": [1.5, 2.25]}))
    expect("a decimal point suits floats", {"all": 0.75}, totals(points, query))


def check_names():
    for name in ["Adj Close", 'a"b', "select", "é?", "index", 0]:
        quoted = 'prices."' + str(name).replace('"', '""') + '"'
        expect(f"the column {name!a}", ["7"], stored(pd.DataFrame({name: [7]}), quoted))
    expect("an empty name", ["7"], stored(pd.DataFrame({"": [7]}), "[Unnamed: 0]"))
    twins = on_dask(pd.DataFrame({"price": [1], "Price": [2]}))
    expect_error("names alike", ["partition 0", "duplicate column"], twins, ONE_SERIES)

    wide = pd.DataFrame(np.arange(2400).reshape(2, 1200))
    expect("many columns", ["1199", "2399"], stored(wide, "[1199]"))

    frame = pd.DataFrame({"x": [7]})
    expect("an index", ["7"], stored(frame.set_index("x")))
    expect("an index and its column", ["7"], stored(frame.set_index("x", drop=False)))
    dated = frame.set_axis(pd.to_datetime(["2024-01-31"]))
    expect("an index with no name", ["'2024-01-31 00:00:00'"], stored(dated, "[index]"))
    query = "SELECT name, NULL FROM pragma_table_info('prices')"
    expect("row numbers are left out", {"x": 0}, totals(on_dask(frame), query))


def check_totals_of_parquet():
    """Each total would change if its file lost a digit or an offset."""

    def check(name, total, days, prices, **options):
        frame = pd.DataFrame({"day": days, "price": prices})
        os.mkdir(name)
        frame[:2].to_parquet(f"{name}/early.parquet")
        frame[2:].to_parquet(f"{name}/late.parquet")
        answer = totals(dd.read_parquet(name, **options), ONE_SERIES)
        expect(f"Parquet with {name}", repr({"all": total}), repr(answer))

    prices = [1, 5, 2, 9]
    ticks = pd.date_range("2024-01-01", periods=4, freq="ns", tz="UTC")
    check("nanoseconds", 11, ticks, prices)
    night = pd.date_range("2024-10-27 00:00Z", periods=4, freq="30min")
    check("a repeated hour", 11, night.tz_convert("Europe/Berlin"), prices)
    check("dates", 11, [date(2024, 1, day) for day in (1, 2, 3, 4)], prices)
    clock = pd.array(range(4), pd.ArrowDtype(pa.time64("ns")))
    check("times of day", 11, clock, prices, dtype_backend="pyarrow")
    days = [BIG + step for step in range(4)]
    large = pd.array([BIG, None, BIG + 2, BIG + 1], "Int64")
    check("large integers", 2, days, large, dtype_backend="pyarrow")
    check("float32", 0.2, days, np.array([0.1, np.nan, 0.3, 0.2], "float32"))
    close = [Decimal(f"1000000000.00000000000000000{digit}") for digit in prices]
    check(
        "decimals", 1.1e-17, days, pd.array(close, pd.ArrowDtype(pa.decimal128(38, 18)))
    )

    gap = on_dask(pd.DataFrame({"day": [ticks[0], pd.NaT], "price": [1, 2]}))
    expect_error("a price at NaT", ["partition 0", "day"], gap, ONE_SERIES)
    long = pd.DataFrame({"day": range(120_001), "price": range(120_001)})
    query = ONE_SERIES.replace("'all'", "count(*)")
    expect("a long partition", {120_001: 120_000}, totals(on_dask(long), query))


def check_columns():
    check_values()
    check_objects_left_alone()
    check_misreadings()
    check_names()
    check_totals_of_parquet()
