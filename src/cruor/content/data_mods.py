"""Mods that a program gives as a dict.

One is written out as JSON, which is also YAML, with one value on each line. So it is read and
pickled like any other mod, every string is quoted, and a fault's line gives its path of keys.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from cruor.content.yaml.errors import Faults, Place, RejectedError, Source
from cruor.content.yaml.files import MAX_FILE_BYTES, Mod
from cruor.content.yaml.reader import MAX_NESTING, TOO_DEEP

#: What JSON leaves as it is, but YAML takes as a line break or refuses.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class DataSource(Source):
    #: For each line, the keys that lead to its value, as in `effects.itch.on_turn[0]`.
    key_paths: tuple[str, ...] = field(default=(), repr=False)

    def describe(self, line: int, column: int) -> str:
        keys = self.key_paths[line - 1] if line <= len(self.key_paths) else ""
        return f"{self.path} at {keys}" if keys else self.path


def place_in_data(name: str, keys: str) -> Place:
    return Place(DataSource(name, "", (keys,)))


def mod_from_data(name: str, data: Mapping[str, Any], faults: Faults) -> Mod:
    """`name` is what faults call it. If it isn't plain data, the mod is empty."""

    def refuse(keys: str, problem: str, cure: str = "") -> RejectedError:
        return faults.stop(place_in_data(name, keys), problem, cure)

    def scalar(value: object, keys: str) -> str:
        if value is None or isinstance(value, bool):
            return json.dumps(value)
        if isinstance(value, Integral):
            return f"{Decimal(int(value)):f}"
        if isinstance(value, Real):
            return f"{Decimal(repr(float(value))):f}"
        if not isinstance(value, str):
            cure = "Use text, numbers, True, False, None, lists and dicts."
            raise refuse(keys, f"a mod can't hold a value of type {type(value).__name__}", cure)
        if _SURROGATE.search(value):
            raise refuse(keys, "this text holds a lone surrogate", "Decode it as UTF-8.")
        quoted = json.dumps(unicodedata.normalize("NFC", value), ensure_ascii=False)
        return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)

    def lines(lead: str, value: object, keys: str, depth: int) -> Iterator[tuple[str, str]]:
        if depth >= MAX_NESTING:
            raise refuse(keys, TOO_DEEP, "Does it contain itself?")
        comma = "," * (depth > 0)
        if isinstance(value, Mapping):
            yield lead + "{", keys
            for key, part in value.items():
                inner = f"{keys}.{key}" if keys else str(key)
                yield from lines(f"{scalar(key, inner)}: ", part, inner, depth + 1)
            yield "}" + comma, keys
        elif isinstance(value, list | tuple | Set):
            yield lead + "[", keys
            parts = sorted(value, key=repr) if isinstance(value, Set) else value
            for number, part in enumerate(parts):
                yield from lines("", part, f"{keys}[{number}]", depth + 1)
            yield "]" + comma, keys
        else:
            yield lead + scalar(value, keys) + comma, keys

    texts, key_paths, size = [], [], 0
    try:
        for text, keys in lines("", data, "", 0):
            texts.append(text)
            key_paths.append(keys)
            if (size := size + len(text) + 1) > MAX_FILE_BYTES:
                problem = f"as text, this mod is longer than {MAX_FILE_BYTES:,} characters"
                raise refuse("", problem, "Split it into several.")
    except RejectedError:
        return Mod(name, ())
    return Mod(name, (DataSource(name, "\n".join(texts), tuple(key_paths)),))
