#!/bin/sh
# web.sh SCRIPT [TOPIC...]: drives the built page in a browser, by a script of tests/web.
. tests/lib.sh

SQLITE3=$(cat "$BUILD/sqlite.shell") SCRATCH=$scratch run_program node "$@" | tally
