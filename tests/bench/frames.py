"""Times max_profit.totals on Parquet and CSV, on a Dask cluster at 127.0.0.1."""

import sys
import time
from pathlib import Path

import max_profit
import numpy as np
import pandas as pd
from cluster import STRAYS, import_confined_dask, local_cluster

FILES = 8
SYMBOLS = 10
ROWS_IN_FILE = 250_000
ROWS = FILES * ROWS_IN_FILE
RUNS = 3
QUERY = """SELECT symbol, max_profit_part(price, day, 'fee', 1)
           FROM prices GROUP BY symbol"""
CASES = {
    "Parquet, integer times": ("read_parquet", "integers/*.parquet"),
    "Parquet, zoned timestamps": ("read_parquet", "zoned/*.parquet"),
    "CSV, times as text": ("read_csv", "text/*.csv"),
}


def make_files():
    for _, pattern in CASES.values():
        Path(pattern).parent.mkdir()
    for index in range(FILES):
        ticks = np.arange(ROWS_IN_FILE) + index * ROWS_IN_FILE
        nanoseconds = 1_700_000_000 * 10**9 + ticks * 1_000_000_007
        times = pd.to_datetime(nanoseconds, utc=True)
        symbols = [f"S{tick % SYMBOLS:03}" for tick in ticks]
        prices = (10000 + ticks * ticks % 1009) / 100
        frame = pd.DataFrame(dict(symbol=symbols, day=nanoseconds, price=prices))
        frame.to_parquet(f"integers/{index}.parquet")
        zoned = frame.assign(day=times.tz_convert("America/New_York"))
        zoned.to_parquet(f"zoned/{index}.parquet")
        text = frame.assign(day=times.tz_convert(None))
        text.to_csv(f"text/{index}.csv", index=False)


def timed(reader, pattern):
    """Reading the files counts. Starting the cluster does not."""
    import dask.dataframe as dd  # Only once Dask is confined.

    start = time.perf_counter()
    answer = max_profit.totals(getattr(dd, reader)(pattern), QUERY)
    return time.perf_counter() - start, answer


def main(dask):
    make_files()
    print(f"{ROWS:,} rows of {SYMBOLS} symbols in {FILES} files, best of {RUNS}")
    answers = []
    for workers, label in [(1, "one worker"), (2, "two workers")]:
        with local_cluster(dask, workers) as (client, _, _), client.as_current():
            for name, case in CASES.items():
                runs = [timed(*case) for _ in range(RUNS)]
                answers += [answer for _, answer in runs]
                best = min(seconds for seconds, _ in runs)
                rate = f"{ROWS / best / 1e6:.2f}M rows a second"
                print(f"{label:12} {name:26} {best:6.2f} s, {rate}", flush=True)
    if any(answer != answers[0] for answer in answers):
        sys.exit("the totals disagree")
    if STRAYS.read_text():
        sys.exit(f"a process reached for another host: {STRAYS.read_text()}")


if __name__ == "__main__":
    main(import_confined_dask())
