# shellcheck shell=sh
# What the test and the benchmark on Dask share. It follows tests/lib.sh.

root=$PWD
dask=$(cd "$BUILD" && pwd)/dask

# Installs Dask, and moves to an empty folder for the cluster.
prepare_dask() {
  conda_environment "$dask" python=3.14 distributed=2026.8 pandas=3.0 pyarrow=24 &&
    stage_python_package && mkdir "${scratch:?}/cluster" && cd "$scratch/cluster" || return
  export PYTHONPATH="$PYTHONPATH:$root/tests/parts"
  # The test causes the errors that Dask would log.
  export DASK_LOGGING__DISTRIBUTED=critical DASK_TEMPORARY_DIRECTORY="$scratch/cluster"
}
