#!/bin/sh
# PYTHON must be able to load extensions.
set -eu
. tests/lib.sh

stage_python_package
"${PYTHON:-/usr/bin/python3}" -B tests/bench/workers.py "$scratch"
