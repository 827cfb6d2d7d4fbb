#!/bin/sh
# The same work in the extension and in its peers, which come from conda-forge.
set -u
. tests/lib.sh

peers=$(cd "$BUILD" && pwd)/peers

conda_environment "$peers" python=3.12 python-duckdb=1.5 polars=1.44 scipy=1.18 || exit
POLARS_MAX_THREADS=2 PYTHONPATH=tests "$peers/bin/python" -B -s tests/bench/peers.py "${EXTENSION:?}"
