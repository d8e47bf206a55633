"""Keeps parsed files on disk, as JSON, which can't run code. Losing any of it changes nothing."""

import hashlib
import json
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from cruor.content.yaml.errors import Place, Source
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar
from cruor.content.yaml.reader import Documents, read_documents

#: The modules that decide which nodes a text becomes.
_READERS = ("caching.py", "yaml/nodes.py", "yaml/reader.py")
_SEAL_BYTES = 64


@lru_cache(maxsize=512)
def read_cached(folder: Path, source: Source) -> Documents:
    """As `read_documents`. A file has one entry, which each change of the file replaces."""
    entry = folder / _digest(source.path).hex()[:32]
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        raw = entry.read_bytes() if entry.is_file() else b""
        if raw[:_SEAL_BYTES] == _seal(source, body := raw[_SEAL_BYTES:]):
            return tuple(_from_data(data, source) for data in json.loads(body)), ()
    documents, faults = read_documents(source)
    if not faults:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            body = json.dumps(list(map(_to_data, documents)), separators=(",", ":")).encode()
            entry.unlink(missing_ok=True)
            entry.write_bytes(_seal(source, body) + body)
    return documents, faults


def _seal(source: Source, body: bytes) -> bytes:
    """It holds only for this very text, read by this very code, in an entry that is whole."""
    return hashlib.sha256(_readers_digest() + _digest(source.text) + body).hexdigest().encode()


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


@cache
def _readers_digest() -> bytes:
    code = b"".join((Path(__file__).parent / name).read_bytes() for name in _READERS)
    return hashlib.sha256(code + yaml.__version__.encode()).digest()


def _to_data(node: Node) -> list[object]:
    line, column = node.place.line, node.place.column
    if isinstance(node, Scalar):
        return [line, column, node.text, node.is_quoted, node.is_block, node.cut_at]
    if isinstance(node, ListNode):
        return [line, column, list(map(_to_data, node.items))]
    keys, values = node.keys.values(), node.values.values()
    return [line, column, list(map(_to_data, keys)), list(map(_to_data, values))]


def _from_data(data: list[Any], source: Source) -> Any:
    place = Place(source, data[0], data[1])
    if isinstance(data[2], str):
        return Scalar(place, data[2], data[3], data[4], data[5] and tuple(data[5]))
    if len(data) == 3:
        return ListNode(place, [_from_data(item, source) for item in data[2]])
    keys = {key[2]: _from_data(key, source) for key in data[2]}
    values = {key: _from_data(value, source) for key, value in zip(keys, data[3], strict=True)}
    return MapNode(place, values, keys)
