"""Shapes: the types of the values in a mod.

A key is declared once, with its shape and its description. Reading a value checks it, resolves its
names and compiles its formulas in one pass. The same declaration generates the JSON Schema and the
reference.

shape       the base class
scalars     words, numbers, choices and references
containers  lists, maps and records
common      ready-made shapes: ids, tags, colours and others
"""

from cruor.content.shapes.containers import Either, Key, ListOf, MapOf, Record, Recursive
from cruor.content.shapes.scalars import Choice, Number, Reference, Truth, Whole, Word
from cruor.content.shapes.shape import Schema, Shape, Values

__all__ = [
    "Choice", "Either", "Key", "ListOf", "MapOf", "Number", "Record", "Recursive", "Reference",
    "Schema", "Shape", "Truth", "Values", "Whole", "Word",
]  # fmt: skip
