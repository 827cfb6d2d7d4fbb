"""two_sqlites.py FILE COPY LIBRARY LIBRARY: loads FILE into two SQLites in one process,
then follows the advice of the refusal. Prints how each load ends."""

import ctypes
import sys


def load(library, file):
    sqlite = ctypes.CDLL(library)
    db, error = ctypes.c_void_p(), ctypes.c_char_p()
    sqlite.sqlite3_open(b":memory:", ctypes.byref(db))
    sqlite.sqlite3_enable_load_extension(db, 1)
    if not sqlite.sqlite3_load_extension(db, file.encode(), None, ctypes.byref(error)):
        query = b"SELECT max_profit_by(1, 1, 'fee', 1)"
        sqlite.sqlite3_exec(db, query, None, None, ctypes.byref(error))
    return error.value.decode().split("; ")[-1] if error.value else "works"


file, copy, first, second = sys.argv[1:]
print(load(first, file), load(second, file), load(second, copy), sep=", ")
