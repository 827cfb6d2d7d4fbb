#!/bin/sh
# The totals of many files and of DataFrames, on a Dask cluster of this machine's own processes.
set -u
. tests/lib.sh
. tests/parts/environment.sh

{
  must_finish
  prepare_dask || exit
  run_program timeout 900 "$dask/bin/python" -B -s "$root/tests/parts/on_dask.py"
} | tally
