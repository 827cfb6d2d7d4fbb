"""max_profit.totals on a Dask scheduler and two workers. Run in an empty folder."""

import ast
import io
import sqlite3
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import psutil
from cluster import HOST, STRAYS, import_confined_dask, local_cluster, wait_for
from max_profit import totals
from months import QUERY, example, expect, expect_error, make_months, one_query, write


class Watched(Executor):
    def __init__(self, executor):
        self.executor = executor
        self.futures = []

    def submit(self, *arguments):
        self.futures.append(self.executor.submit(*arguments))
        return self.futures[-1]


def readers_of(path, workers):
    return [
        worker
        for worker in workers
        if str(path) in [file.path for file in psutil.Process(worker.pid).open_files()]
    ]


def totals_despite_a_loss(client, workers, paths):
    """A lock holds one worker inside a task, and that is the worker to end."""
    executor = Watched(client.get_executor())
    held = paths[len(paths) // 2]
    with ThreadPoolExecutor(1) as thread, closing(sqlite3.connect(held)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        call = thread.submit(totals, paths, QUERY, executor)
        wait_for("a part", lambda: any(future.done() for future in executor.futures))
        (worker,) = wait_for("a held worker", lambda: readers_of(held, workers))
        worker.kill()
        worker.wait()
        expect("the worker ended midway", False, call.done())
        lock.rollback()
        return call.result()


def check_sockets(processes):
    hosts, ports = set(), set()
    for pid in [None, *(process.pid for process in processes)]:
        for socket in psutil.Process(pid).net_connections():
            hosts.update(end.ip for end in (socket.laddr, socket.raddr) if end)
            ports.add(socket.laddr.port)
    expect("every open socket is local", {HOST}, hosts)
    expect("nothing listens on 8787", False, 8787 in ports)


def check_example(word, address, expected):
    with patch("sys.argv", ["example.py", address]):
        with redirect_stdout(io.StringIO()) as printed:
            exec(example(word), {})
    expect(f"the example with {word}", expected, ast.literal_eval(printed.getvalue()))


def check_changed_file(client):
    """Watched keeps the first call's task alive, for Dask to reuse if it could."""
    executor = Watched(client.get_executor())
    for day, price, total in [(1, 1, 0), (2, 5, 3)]:
        write("growing.db", [("A", day, price)])
        answer = totals(["growing.db"], QUERY, executor)
        expect(f"a growing file on day {day}", {"A": total}, answer)


def main(dask):
    # These import Dask, which must be confined first.
    from check_columns import check_columns
    from check_frames import check_frames
    from check_order import check_order

    paths, expected = make_months(Path("ticks").resolve())
    expect("one query gives the independent totals", expected, one_query(paths))
    with local_cluster(dask, 2) as (client, scheduler, workers):
        executor = client.get_executor()
        expect("24 months on Dask", expected, totals(paths, QUERY, executor))
        expect_error("a missing file", ["gone"], ["gone"], QUERY, executor)
        expect_error("a client", ["get_executor"], paths, QUERY, client)
        check_changed_file(client)
        with client.as_current():
            check_frames(client, paths, expected)
            check_columns()
            check_order()
        for word in ["get_executor", "read_parquet"]:
            check_example(word, client.scheduler.address, expected)
        check_sockets([scheduler, *workers])
        answer = totals_despite_a_loss(client, workers, paths)
        expect("24 months after a worker ended", expected, answer)
        expect("one worker is left", 1, len(client.nthreads()))
    expect("no process reached for another host", "", STRAYS.read_text())


if __name__ == "__main__":
    main(import_confined_dask())
