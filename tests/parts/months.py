"""What the tests of max_profit.totals share: 24 monthly files, and their totals."""

import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import max_profit

QUERY = """SELECT symbol, max_profit_part(price, day, 'fee', 1)
           FROM prices GROUP BY symbol"""
FEE_IN_CENTS = 100


def expect(name, expected, actual):
    if expected == actual:
        print(f"ok {name}")
    else:
        print(f"FAIL {name}\n    expected: {expected!a}\n    actual:   {actual!a}")


def write(path, rows):
    with closing(sqlite3.connect(path)) as conn, conn:
        conn.execute("CREATE TABLE IF NOT EXISTS prices(symbol, day, price)")
        conn.executemany("INSERT INTO prices VALUES (?, ?, ?)", rows)
    return path


def best_total(cents):
    """The textbook recurrence, which shares nothing with the extension."""
    flat, holding = 0, -cents[0]
    for price in cents:
        flat = max(flat, holding + price - FEE_IN_CENTS)
        holding = max(holding, flat - price)
    return flat / 100


def make_months(folder):
    """Return the files in a shuffled order, and each symbol's total."""
    folder.mkdir()
    draw = random.Random(1)
    series = {"ACME": [], "LATE": [], "ZINC": []}
    paths = []
    for index in range(24):
        month = f"{2023 + index // 12}-{index % 12 + 1:02}"
        rows = []
        for symbol, cents in series.items():
            if symbol == "LATE" and index < 7:
                continue
            for day in range(1, 29):
                cents.append((cents[-1] if cents else 50000) + draw.randint(-150, 150))
                rows.append((symbol, f"{month}-{day:02}", f"{cents[-1] / 100:.2f}"))
        paths.append(write(folder / f"{month}.db", rows))
    draw.shuffle(paths)
    return paths, {symbol: best_total(cents) for symbol, cents in series.items()}


def one_query(paths):
    """The totals of max_profit_by, with all the rows in one table."""
    with closing(sqlite3.connect(":memory:")) as conn:
        max_profit.load(conn)
        conn.execute("CREATE TABLE prices(symbol, day, price)")
        for path in paths:
            with closing(sqlite3.connect(path)) as month:
                rows = month.execute("SELECT * FROM prices")
                conn.executemany("INSERT INTO prices VALUES (?, ?, ?)", rows)
        return dict(conn.execute(QUERY.replace("max_profit_part", "max_profit_by")))


def example(word):
    """The one Python example of docs/parts.md that has the word."""
    page = Path(__file__).resolve().parents[2] / "docs/parts.md"
    blocks = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    (block,) = [block for block in blocks if word in block]
    return block


def error_of(*arguments):
    try:
        max_profit.totals(*arguments)
    except (sqlite3.Error, sqlite3.Warning, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"
    return "no error"


def expect_error(name, pieces, *arguments):
    error = error_of(*arguments)
    found = all(str(piece) in error for piece in pieces)
    expect(name, pieces, pieces if found else error)
