"""A Dask scheduler and its worker processes, all on 127.0.0.1.

It needs an empty current folder, and starts itself as a script for each process.
"""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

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
    deadline = time.monotonic() + 120
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)
    return found


@contextmanager
def local_cluster(dask, workers):
    """Yield a client, which is not Dask's default, the scheduler and the workers."""
    STRAYS.touch()
    ADDRESS.write_text("")
    with ExitStack() as stack:
        scheduler = stack.enter_context(started("scheduler"))
        address = wait_for("the scheduler", ADDRESS.read_text).strip()
        processes = [stack.enter_context(started("worker")) for _ in range(workers)]
        with dask.Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=120)
            yield client, scheduler, processes


if __name__ == "__main__":
    asyncio.run(serve(import_confined_dask(), sys.argv[1]))
