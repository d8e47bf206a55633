"""Changes one value in a YAML text, and leaves its comments and other lines as they are.

It edits the text itself because ruamel.yaml's round trip re-indents the file and loses comments:
those after a deleted key, those above `---`, and all of a file that has nothing else.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from cruor.content.yaml.reader import CURLY_QUOTES

_INDENT = 2
#: A value that is missing from the data, and so is taken out of the text.
_NOTHING = object()


def edited(text: str, data: dict[str, Any], path: Sequence[str]) -> str:
    """The text with what `data` has at `path`. Raises yaml.YAMLError.

    An alias can make the result wrong, so the caller must read it back to check.
    """
    documents = [
        one for one in yaml.compose_all(text, yaml.BaseLoader) if isinstance(one, yaml.MappingNode)
    ]
    # Of several documents, the last that has the key counts.
    having = [one for one in documents if _entry(one, path[0])]
    if not documents:
        return _with_entry(text, len(text), 0, data, path)
    root: Any = (having or documents)[-1]
    if root.flow_style:
        names = [*(key.value for key, _ in root.value), path[0]]
        kept = {name: data[name] for name in names if name in data}
        return _replaced(text, root.start_mark.index, root.end_mark.index, _flow(kept))
    return _edited_block(text, root, data, path)


def _edited_block(text: str, block: Any, data: dict[str, Any], path: Sequence[str]) -> str:
    value = data.get(path[0], _NOTHING)
    entry = _entry(block, path[0])
    if entry is None:
        after = _line_end(text, _end_of(block))
        return _with_entry(text, after, block.value[0][0].start_mark.column, data, path)
    key, old = entry
    is_block = isinstance(old, yaml.MappingNode) and not old.flow_style
    if path[1:] and is_block:
        return _edited_block(text, old, {} if value is _NOTHING else value, path[1:])
    if value is _NOTHING:
        text = _replaced(text, key.start_mark.index, _end_of(old), "")
        start = key.start_mark.index - key.start_mark.column
        end = _line_end(text, start)
        return text if text[start:end].strip() else text[:start] + text[end:]
    if path[1:] and old.value == "":
        indent = key.start_mark.column + _INDENT
        return _with_entry(text, _line_end(text, key.end_mark.index), indent, value, path[1:])
    if old.value and old.start_mark.line == key.start_mark.line:
        return _replaced(text, old.start_mark.index, _end_of(old), _flow(value))
    return _replaced(text, key.end_mark.index, _end_of(old), f": {_flow(value)}")


def _entry(mapping: Any, name: str) -> tuple[Any, Any] | None:
    return next(((key, value) for key, value in mapping.value if key.value == name), None)


def _end_of(node: Any) -> int:
    """A block's own end mark lies beyond the comments that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    last = node.value[-1]
    return _end_of(last[1] if isinstance(node, yaml.MappingNode) else last)


def _line_end(text: str, index: int) -> int:
    return text.find("\n", index) + 1 or len(text)


def _with_entry(text: str, at: int, indent: int, data: Any, path: Sequence[str]) -> str:
    lines = []
    for depth, name in enumerate(path):
        if name not in data:
            return text
        data = data[name]
        lines.append(f"{' ' * (indent + _INDENT * depth)}{_flow(name)}:")
    before = text[:at].removesuffix("\n") + "\n" if at else ""
    return before + "\n".join(lines) + f" {_flow(data)}\n" + text[at:]


def _replaced(text: str, start: int, end: int, new: str) -> str:
    """Any comments in what is replaced follow what replaces it."""
    comments = "".join(f"  {one}" for one in _comments(text, start, end))
    if not new:
        return text[:start] + (comments + text[end:]).lstrip(" ")
    return text[:start] + new + comments + text[end:]


def _comments(text: str, start: int, end: int) -> Iterator[str]:
    for token in yaml.scan(text, yaml.BaseLoader):
        gap = text[start : min(token.start_mark.index, end)]
        yield from re.findall("#.*", gap)
        start = max(start, token.end_mark.index)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Quote a text that starts with a curly quote, which the reader would take for a typo."""
        return super().represent_scalar(tag, value, "'" if value[:1] in CURLY_QUOTES else style)


def _flow(value: Any) -> str:
    """Returns the value as one line of YAML.

    It is dumped in a list, since a scalar alone would get an end marker.
    """
    line = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=float("inf"),
    )
    return line.strip()[1:-1]
