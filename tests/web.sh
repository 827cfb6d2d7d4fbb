#!/bin/sh
# Drives the built page in Chromium. Any arguments are the files of tests/web to run.
. tests/lib.sh

SQLITE3=$(cat "$BUILD/sqlite.shell") SCRATCH=$scratch run_program node tests/web/run.js "$@" | tally
