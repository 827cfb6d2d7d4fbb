"""max_profit.totals on a Dask scheduler and two worker processes, all on 127.0.0.1.

It runs in an empty folder, and starts itself again for each of the three.
"""

import ast
import asyncio
import io
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import psutil
from max_profit import totals
from months import QUERY, example, expect, expect_error, make_months, one_query, write

HOST = "127.0.0.1"
ANY_PORT = f"{HOST}:0"
ADDRESS = Path("scheduler.address")
STRAYS = Path("strays.txt").absolute()


def refuse_other_hosts(event, arguments):
    """An audit hook, which runs before the call. Dask may swallow what it raises."""
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host != HOST:
        with STRAYS.open("a") as strays:
            print(event, repr(host), file=strays)
        raise RuntimeError(f"{event} for {host!r}, which is not {HOST}")


def import_confined_dask():
    sys.addaudithook(refuse_other_hosts)
    # On import, urllib3 would bind to ::1 to see whether IPv6 works.
    with patch("socket.has_ipv6", False):
        import distributed.comm.inproc

    # Otherwise Dask finds its own address with a socket toward a public one.
    distributed.comm.inproc.global_manager._ip = HOST
    return distributed


async def serve(dask, role):
    # Even with no dashboard there is an HTTP server, by default on 8787.
    local = dict(host=HOST, port=0, dashboard=False, dashboard_address=ANY_PORT)
    if role == "scheduler":
        server = await dask.Scheduler(**local)
        ADDRESS.write_text(server.address + "\n")
    else:
        address = ADDRESS.read_text().strip()
        server = await dask.Worker(address, nthreads=1, local_directory=".", **local)
    await server.finished()


@contextmanager
def started(role):
    process = subprocess.Popen([sys.executable, "-B", "-s", __file__, role])
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def wait_for(what, find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)
    return found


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


def check_example(address, expected):
    with patch("sys.argv", ["example.py", address]):
        with redirect_stdout(io.StringIO()) as printed:
            exec(example("get_executor"), {})
    expect("the example on Dask", expected, ast.literal_eval(printed.getvalue()))


def check_changed_file(client):
    """Watched keeps the first call's task alive, for Dask to reuse if it could."""
    executor = Watched(client.get_executor())
    for day, price, total in [(1, 1, 0), (2, 5, 3)]:
        write("growing.db", [("A", day, price)])
        answer = totals(["growing.db"], QUERY, executor)
        expect(f"a growing file on day {day}", {"A": total}, answer)


def main(dask):
    STRAYS.touch()
    ADDRESS.touch()
    paths, expected = make_months(Path("ticks").resolve())
    expect("one query gives the independent totals", expected, one_query(paths))
    with started("scheduler") as scheduler:
        address = wait_for("the scheduler", ADDRESS.read_text).strip()
        with started("worker") as one, started("worker") as two:
            with dask.Client(address, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=30)
                executor = client.get_executor()
                expect("24 months on Dask", expected, totals(paths, QUERY, executor))
                expect_error("a missing file", ["gone"], ["gone"], QUERY, executor)
                expect_error("a client", ["get_executor"], paths, QUERY, client)
                check_changed_file(client)
                check_example(address, expected)
                check_sockets([scheduler, one, two])
                answer = totals_despite_a_loss(client, [one, two], paths)
                expect("24 months after a worker ended", expected, answer)
                expect("one worker is left", 1, len(client.nthreads()))
    expect("no process reached for another host", "", STRAYS.read_text())


if __name__ == "__main__":
    if len(sys.argv) > 1:
        asyncio.run(serve(import_confined_dask(), sys.argv[1]))
    else:
        main(import_confined_dask())
