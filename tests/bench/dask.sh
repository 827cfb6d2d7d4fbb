#!/bin/sh
# The rate of max_profit.totals on Parquet and CSV, with Dask from conda-forge.
set -eu
. tests/lib.sh
. tests/parts/environment.sh

prepare_dask
"$dask/bin/python" -B -s "$root/tests/bench/frames.py"
