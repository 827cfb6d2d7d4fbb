"""Times max_profit.totals on one worker and on two, with files in the given folder."""

import pickle
import sqlite3
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import max_profit

FILES = 24
SYMBOLS = 10
TICKS = 84_000  # of each symbol in each file
ROWS = FILES * SYMBOLS * TICKS
RUNS = 3
QUERY = """SELECT symbol, max_profit_part(price, time, 'fee', 1)
           FROM prices GROUP BY symbol"""
CREATE = """CREATE TABLE prices(symbol, time, price, PRIMARY KEY (symbol, time))
            WITHOUT ROWID"""
FILL = """WITH RECURSIVE ticks(t) AS (
            SELECT :first UNION ALL SELECT t + 1 FROM ticks LIMIT :ticks)
          INSERT INTO prices
          SELECT :symbol, t, (10000 + (t + :first) * t % 1009) / 100.0 FROM ticks"""


def make_file(path, index):
    with closing(sqlite3.connect(path)) as conn, conn:
        conn.execute("PRAGMA synchronous = OFF")
        conn.execute(CREATE)
        for symbol in range(SYMBOLS):
            values = dict(symbol=f"S{symbol:03}", first=index * TICKS, ticks=TICKS)
            conn.execute(FILL, values)


def timed(paths, workers):
    """Starting and stopping the pool count."""
    start = time.perf_counter()
    with ProcessPoolExecutor(workers) as pool:
        answer = max_profit.totals(paths, QUERY, pool)
    return time.perf_counter() - start, answer


def bytes_returned(path):
    with closing(sqlite3.connect(path)) as conn:
        max_profit.load(conn)
        return len(pickle.dumps(conn.execute(QUERY).fetchall()))


def main(folder):
    paths = [folder / f"{index}.db" for index in range(FILES)]
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(make_file, paths, range(FILES)))
    runs = [timed(paths, workers) for _ in range(RUNS) for workers in (1, 2)]
    if any(answer != runs[0][1] for _, answer in runs):
        sys.exit("one worker and two disagree")
    one, two = (min(seconds for seconds, _ in runs[start::2]) for start in (0, 1))
    print(f"\n{ROWS:,} rows in {FILES} files on a process pool, best of {RUNS}")
    print(f"one worker   {one:6.2f} s, {ROWS / one / 1e6:.1f}M rows a second")
    print(f"two workers  {two:6.2f} s, a speed-up of {one / two:.2f}")
    size, returned = paths[0].stat().st_size, bytes_returned(paths[0])
    print(f"a file of {size:,} bytes and {SYMBOLS} keys returns {returned:,} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
