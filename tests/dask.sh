#!/bin/sh
# The totals of many files, on a Dask cluster of this machine's own processes.
set -u
. tests/lib.sh

root=$PWD
dask=$(cd "$BUILD" && pwd)/dask

{
  must_finish
  conda_environment "$dask" python=3.14 distributed=2026.8 || exit
  stage_python_package || exit
  mkdir "$scratch/cluster" && cd "$scratch/cluster" || exit
  # The test causes the errors that Dask would log.
  export DASK_LOGGING__DISTRIBUTED=critical DASK_TEMPORARY_DIRECTORY="$scratch/cluster"
  run_program timeout 120 "$dask/bin/python" -B -s "$root/tests/parts/on_dask.py"
} | tally
