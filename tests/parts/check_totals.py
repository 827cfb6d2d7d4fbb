"""max_profit.totals with no executor and a process pool. Run with it installed."""

import ast
import os
import subprocess
import sys
import tempfile
import warnings
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from max_profit import totals
from months import QUERY, example, expect, expect_error, make_months, one_query, write


def check_answers(how, executor, paths, expected):
    def check(name, answer, files, query=QUERY):
        actual = totals(files, query, executor)
        expect(f"{name}, {how}", repr(answer), repr(dict(sorted(actual.items()))))

    check("24 months", expected, paths)
    check("strings from an iterator", expected, map(str, paths))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        check("no files", {}, Path().glob("*.none"))
    blamed = [(each.filename, "no paths" in str(each.message)) for each in caught]
    expect(f"no files warn the caller, {how}", [(__file__, True)], blamed)
    equal_keys = "VALUES (1, NULL), (1.0, NULL), ('1', NULL), ('a', NULL), ('A', NULL)"
    keys = list(totals(paths=paths, query=equal_keys, executor=executor))
    expect(f"keys are equal as in Python, {how}", [1, "1", "a", "A"], keys)
    check("a file of no rows", expected, [write(Path("empty.db"), []), *paths])
    check("a NULL key and part", {None: 0}, paths, "SELECT NULL, NULL")
    check("parts that interleave", {"A": 7}, ["odd.db", "even.db"], QUERY + ", day")
    for name in ["a b?mode=rwc#c%41&.db", "é'\"\n.db", ":memory:", "file:x", "\udcff"]:
        path = Path(name).absolute()
        if not path.exists():
            write(path, [("A", 1, 1), ("A", 2, 5)])
        check(f"the name {name!a}", {"A": 3}, [name])


def check_errors(how, executor, paths):
    def check(name, pieces, files, query=QUERY):
        expect_error(f"{name}, {how}", pieces, files, query, executor)

    first = paths[0]
    before = first.read_bytes()
    check("a missing file", ["OperationalError", "gone.db"], [*paths, "gone.db"])
    expect(f"it is not created, {how}", False, Path("gone.db").exists())
    check("no database", ["text.db", "not a database"], [*paths, "text.db"])
    check("a bad price", ["bad.db", "'5%'"], [*paths, "bad.db"])
    check("a write", [first, "readonly"], [first], "DELETE FROM prices")
    expect(f"the file is unchanged, {how}", True, first.read_bytes() == before)
    for query in ["", "SELECT 1", "SELECT 1, 2, 3 WHERE 0", "SELECT 'A', 2.5"]:
        check(f"the query {query!r}", [first, "a key and a part"], [first], query)
    check("two statements", [first, "one statement"], [first], f"{QUERY}; {QUERY}")
    check("a BLOB that is no part", [first, "part"], [first], "SELECT 1, x'00'")
    clash = ["key 'ZINC'", "2023-05.db and ", "may.db", "overlap"]
    check("an overlap", clash, [*paths, "may.db", "empty.db"])
    check("a file twice", [f"{first} and {first}", "overlap"], [first, *paths])
    for path in [first, str(first), bytes(first)]:
        check(f"a lone {type(path).__name__}", ["TypeError", "a list of paths"], path)
    check("a null character", ["ValueError", "null"], [f"{first}\0x"])
    check("no query", ["TypeError", "text of a query"], paths, None)


def main():
    paths, expected = make_months(Path("ticks").absolute())
    expect("one query gives the independent totals", expected, one_query(paths))
    write("odd.db", [("A", 1, 1), ("A", 3, 2)])
    write("even.db", [("A", 2, 5), ("A", 4, 7)])
    write("bad.db", [("A", 1, "5%")])
    write("may.db", [("ZINC", "2023-05-10", 1)])
    Path("text.db").write_text("symbol,day,price\n" * 20)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for how, executor in [("in turn", None), ("on a pool", pool)]:
            check_answers(how, executor, paths, expected)
            check_errors(how, executor, paths)
    expect_error("no executor", ["TypeError", "get_executor"], paths, QUERY, 2)
    expect("files need no Dask or pandas", set(), {"dask", "pandas"} & set(sys.modules))

    Path("example.py").write_text(example("ProcessPoolExecutor"))
    printed = subprocess.check_output([sys.executable, "example.py"], text=True)
    expect("the example with a pool", expected, ast.literal_eval(printed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
