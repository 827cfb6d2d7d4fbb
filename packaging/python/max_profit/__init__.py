"""Loads the max_profit SQLite extension, and totals prices kept in many files."""

from ._loading import load, loadable_path
from ._totals import totals

__all__ = ["load", "loadable_path", "totals"]
