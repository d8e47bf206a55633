"""Ten times the number of mods, beside the usual number."""

import tempfile
from functools import partial
from pathlib import Path

import cruor
from benchmarks.measuring import Row
from benchmarks.rows.scale import memory, seconds

#: Each mod requires the one before it, uses its effect, and patches a bundled monster.
_MOD = """# {folder}
mod: {{name: Curse {n}, requires: [{required}]}}
effects:
  curse_{n}:
    tags: [harmful]
    turns: {n} + 1d4
    modifiers: {{strength: -stacks * {n}}}
    on_turn:
      - damage: stacks * power + {n}
      - {{apply: curse_{earlier}, if: bearer.hp < {n}}}
items:
  flask_{n}: {{found: {{1: 1}}, on_use: [{{apply: curse_{n}}}]}}
monsters:
  imp_{n}: {{hp: {n}, found: {{2: 1}}, drops: {{flask_{n}: 50}}}}
patch:
  monsters:
    troll: {{drops: {{flask_{n}: 1}}}}
text:
  en:
    fx.curse_{n}: curse {n}
    fx.on.curse_{n}: "{{name}} is cursed."
    item.flask_{n}: flask {n}
    monster.imp_{n}: imp {n}
"""


def mods(count: int) -> None:
    """Load so many mods that no cache has met."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"mod_{n}.yaml") for n in range(1, count + 1)]
        for n, path in enumerate(paths, start=1):
            required = f"mod_{n - 1}" if n > 1 else ""
            text = _MOD.format(folder=folder, n=n, earlier=max(n - 1, 1), required=required)
            path.write_text(text, encoding="utf-8")
        cruor.load_content(mods=paths)


ROWS = [
    Row(
        f"scale.mods.{kind}",
        "1,000 mods beside 100",
        12,
        partial(measure, mods, 100),
        kind == "time",
    )
    for kind, measure in [("time", seconds), ("memory", memory)]
]
