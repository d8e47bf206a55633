"""The shapes that values in a mod can have.

A key is declared once, with its shape and its explanation. Reading it checks it, links its names
and compiles its formulas in one walk; the same declaration gives the JSON Schema and the manual.
"""

from cruor.content.shapes.containers import Either, Key, ListOf, MapOf, Record, Recursive
from cruor.content.shapes.scalars import Choice, Number, Reference, Truth, Whole, Word
from cruor.content.shapes.shape import Schema, Shape, Values

__all__ = [
    "Choice", "Either", "Key", "ListOf", "MapOf", "Number", "Record", "Recursive", "Reference",
    "Schema", "Shape", "Truth", "Values", "Whole", "Word",
]  # fmt: skip
