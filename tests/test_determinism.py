"""The same seed and commands give the same run on every system, processor and Python."""

import ast
import hashlib
import math
import os
import random
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cruor
from cruor.games import find_game
from cruor.games.powers.play.geometry import ahead, apart, bearing
from cruor.games.powers.play.noise import noise
from cruor.rules.dice import Dice
from cruor.rules.projectiles.geometry import cells_between
from cruor.runs.replays import edition
from cruor.script import angles
from cruor.script.arithmetic import power, raised
from tests.run_hashes import run_hashes

PACKAGE = Path(cruor.__file__).parent
#: All that rule code may take from these modules: what is exact, or what a test here pins.
EXACT = {
    "math": "ceil copysign degrees floor fsum gcd inf isfinite isinf isnan isqrt lcm modf nan pi "
    "prod radians sqrt tau trunc",
    "tcod": "",
    "random": "",
    "cmath": "",
    "statistics": "",
}
#: Of numpy, these depend on the processor or the compiler, or leave ties in no set order.
INEXACT_IN_NUMPY = (
    "arccos arcsin arctan arctan2 argpartition argsort average cbrt convolve cos dot einsum exp "
    "exp2 fft float_power hypot interp linalg linspace log log10 log2 matmul mean power random "
    "sin std tan tanh"
)
#: Python promises to keep only the results of `random()`, on which `Dice` builds its own methods.
UNPROMISED_ROLLS = {name for name in vars(random.Random) if name not in vars(Dice)} - {"seed"}
EXCEPTIONS = {
    "rules/dice.py": {"random.Random"},
    # A power of a whole number is exact.
    "rules/world.py": {"**"},
    "roguelike/paths.py": {"tcod.path.CustomGraph", "tcod.path.Pathfinder"},
    "games/powers/play/noise.py": {"numpy.random"},
}


def inexact_uses(source):
    """The names in some code whose results may differ from one machine to the next."""
    nodes, modules, used = list(ast.walk(ast.parse(source))), {}, set()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {one.asname or one.name.split(".")[0]: one.name for one in node.names}
        elif isinstance(node, ast.ImportFrom):
            used |= {f"{node.module}.{one.name}" for one in node.names}
    found = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), attr) if name in modules:
                used.add(f"{modules[name].split('.')[0]}.{attr}")
            case ast.Attribute(ast.Name("dice" | "rng") | ast.Attribute(attr="dice" | "rng"), attr):
                found |= {attr} & UNPROMISED_ROLLS
            case ast.BinOp(ast.Constant(int()), ast.Pow()):
                pass
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                found.add("**")
            case ast.Call(ast.Name("pow" | "hash" as name)):
                found.add(name)
    for name in used:
        module, member = name.split(".")[:2]
        if module in EXACT and member not in EXACT[module].split():
            found.add(name)
        if module == "numpy" and member in INEXACT_IN_NUMPY.split():
            found.add(name)
    return found


def test_the_rules_use_nothing_that_differs_between_machines():
    found = {}
    for folder in ("rules", "script", "content", "roguelike", "games"):
        for path in (PACKAGE / folder).rglob("*.py"):
            name = path.relative_to(PACKAGE)
            if not {"views", "explain"} & set(name.parts):
                uses = inexact_uses(path.read_text(encoding="utf-8"))
                found[name] = uses - EXCEPTIONS.get(name.as_posix(), set())
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("import math\nmath.sin(1) + math.sqrt(2)", {"math.sin"}),
        ("from math import hypot, floor", {"math.hypot"}),
        ("import numpy as np\nnp.argsort(np.zeros(3))", {"numpy.argsort"}),
        ("import tcod.map\ntcod.map.compute_fov()", {"tcod.map"}),
        ("from tcod.noise import Noise", {"tcod.noise.Noise"}),
        ("ctx.rng.shuffle(cells), dice.pick(cells)", {"shuffle"}),
        ("gap ** 2", {"**"}),
        ("2 ** exponent", set()),
    ],
)
def test_an_inexact_use_is_found(source, found):
    assert inexact_uses(source) == found


def test_runs_depend_on_neither_the_hash_seed_nor_the_processor():
    # Without these features, glibc and numpy take other code paths, as on an older processor.
    older = {
        "PYTHONHASHSEED": "1",
        "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX",
        "NPY_DISABLE_CPU_FEATURES": " ".join(
            np.show_config("dicts")["SIMD Extensions"].get("found", [])
        ),
    }
    command, checkout = [sys.executable, "-m", "tests.run_hashes"], Path(__file__).parent.parent
    with subprocess.Popen(
        command, cwd=checkout, env=os.environ | older, stdout=subprocess.PIPE, text=True
    ) as other:
        here = list(run_hashes())
        assert other.communicate()[0].splitlines() == here
    assert len(here) >= 8


def bits(numbers):
    return hashlib.sha256(b"".join(struct.pack("<d", one) for one in numbers)).hexdigest()[:16]


def points(count=500):
    dice = Dice("points")
    return [(200 * dice.random() - 100, 200 * dice.random() - 100) for _ in range(count)]


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        pytest.param(
            lambda: [Dice(seed).random() for seed in (0, 2**40, "é")], "4e906af5ce0c6409", id="dice"
        ),
        pytest.param(
            lambda: [angles.sin(9 * x) for x, _ in points()], "711e218df7d354c7", id="sin"
        ),
        pytest.param(
            lambda: [bearing((0, 0), one) for one in points()], "d3ea7b630761704f", id="bearing"
        ),
        pytest.param(
            lambda: [ahead((0, 0), *one)[0] for one in points()], "153b4b8fca3d21e4", id="ahead"
        ),
        pytest.param(
            lambda: [apart((0, 0), one) for one in points()], "fa0014012aa706c0", id="apart"
        ),
        pytest.param(
            lambda: [raised(abs(x), y / 9) for x, y in points()], "ddb5ec5745f81ea1", id="pow"
        ),
        pytest.param(
            lambda: noise(7, *np.array(points(40)).T, 0.3).flat, "c2c480e619002ffb", id="noise"
        ),
    ],
)
def test_every_bit_is_the_same_on_every_machine(numbers, expected):
    assert bits(numbers()) == expected


def test_the_exact_functions_agree_with_the_c_librarys():
    for x, y in points():
        assert raised(abs(x), y / 9) == pytest.approx(math.pow(abs(x), y / 9), rel=1e-13)
        assert bearing((0, 0), (x, y)) == pytest.approx(math.atan2(2 * y, x), abs=1e-12)
        assert ahead((0, 0), x, 1) == pytest.approx((math.cos(x), math.sin(x) / 2), abs=1e-12)
    assert [power(8, 1 / 3), power(1e6, 1.5), power(-2, 3), power(4, -0.5)] == [2, 1e9, -8, 0.5]


def test_a_line_that_passes_between_two_cells_takes_the_one_nearer_its_axis():
    assert cells_between((5, 5), (9, 7)) == [(6, 5), (7, 6), (8, 6)]
    assert cells_between((9, 7), (5, 5)) == [(8, 7), (7, 6), (6, 6)]
    assert cells_between((5, 5), (6, 4)) == cells_between((5, 5), (5, 5)) == []


@pytest.mark.parametrize("library", ["numpy", "tcod", "yaml"])
def test_another_version_of_a_library_is_other_rules(library, monkeypatch):
    game = find_game("dungeon")
    before = edition.edition_of(game)
    monkeypatch.setattr(edition, "_edition", edition._edition.__wrapped__)
    assert edition.edition_of(game) == before
    monkeypatch.setattr(f"{library}.__version__", "99")
    assert edition.edition_of(game).rules != before.rules
