"""Loads the max_profit SQLite extension, and totals prices in files or on Dask."""

from ._loading import load, loadable_path
from ._row_order import numbered
from ._totals import totals

__all__ = ["load", "loadable_path", "numbered", "totals"]
