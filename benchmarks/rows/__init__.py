"""One module for each kind of row. Any module here that has `ROWS` is found."""

import importlib
import pkgutil

from benchmarks.measuring import Row


def all_rows() -> list[Row]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    return [row for module in modules for row in getattr(module, "ROWS", ())]
