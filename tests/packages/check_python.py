"""Run with the package installed; prints what tests/packages.sh compares."""

import sqlite3
from importlib import metadata, resources

import max_profit


def error_of(call, *arguments):
    try:
        call(*arguments)
    except (sqlite3.Error, TypeError) as error:
        return str(error)
    return "no error"


conn = sqlite3.connect(":memory:")
max_profit.load(conn)
query = "SELECT max_profit_by(value, key, ?, ?) FROM json_each('[1,3,2,8,4,9]')"
assert conn.execute(query, ("fee", 2)).fetchone() == (8,)
headline = "SELECT max_profit(value ORDER BY key) FROM json_each('[1,3]')"
runs = error_of(conn.execute, headline) == "no error"
assert runs == (sqlite3.sqlite_version_info >= (3, 44))
assert error_of(conn.load_extension, max_profit.loadable_path()) == "not authorized"
assert "cannot load SQLite extensions" in error_of(max_profit.load, object())
assert "is not a connection" in error_of(max_profit.load, "prices.db")
assert "is not a Dask DataFrame" in error_of(max_profit.numbered, [])
assert resources.files("max_profit").joinpath("py.typed").is_file()
print(
    metadata.version("max_profit"),
    *conn.execute("SELECT max_profit_version()").fetchone()
)
