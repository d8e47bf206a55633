"""`cruor.roguelike` and `cruor.widgets` are what their pages say, and are enough for a game."""

import ast
import inspect
import re
import subprocess
import sys

import pytest

import cruor
from cruor import engine, roguelike, widgets
from tests.support.manual import ROOT, page

PUBLIC = {module.__name__: module for module in (cruor, engine, roguelike, widgets)}
PAGES = {"roguelike.md": roguelike, "widgets.md": widgets}


def listed_on(name):
    cells = re.findall(r"(?m)^\| (`.*?`) \|", page(name))
    return re.findall(r"`([\w.]+)(\(.*?\))?`", " ".join(cells))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_lists_exactly_the_public_names(name):
    listed = [one for one, _ in listed_on(name) if "." not in one]
    assert sorted(listed) == sorted(PAGES[name].__all__)


@pytest.mark.parametrize("name", PAGES)
def test_each_listed_member_is_there_with_those_parameters(name):
    for dotted, call in listed_on(name):
        owner, _, member = dotted.rpartition(".")
        holder = getattr(PAGES[name], owner, None) or getattr(cruor, owner, PAGES[name])
        if call:
            taken = inspect.signature(getattr(holder, member)).parameters.values()
            taken = [one for one in taken if one.name != "self" and one.kind != one.VAR_KEYWORD]
            given = re.findall(r"[(,] ?(\w+)", call)
            assert [one.name for one in taken[: len(given)]] == given, dotted
            assert all(one.default is not one.empty for one in taken[len(given) :]), dotted
        elif not hasattr(holder, member):
            code = "".join(map(inspect.getsource, holder.__mro__[:-1]))
            assert re.search(rf"self\.{member}\b|\n    {member}:", code), dotted


def private_imports(source):
    """Each name of Cruor's that the code imports, or reads from a module, and that isn't public."""
    tree, modules = ast.parse(source), {}
    used = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {one.asname or one.name: one.name for one in node.names}
            used += [one.name for one in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = "cruor." * bool(node.level) + (node.module or "")
            modules |= {one.asname or one.name: f"{start}.{one.name}" for one in node.names}
            used += [f"{start}.{one.name}" for one in node.names]
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and modules.get(ast.unparse(node.value)) in PUBLIC:
            used.append(f"{modules[ast.unparse(node.value)]}.{node.attr}")
    public = {f"{name}.{one}" for name, module in PUBLIC.items() for one in module.__all__}
    return sorted({one for one in used if one.split(".")[0] == "cruor"} - public - PUBLIC.keys())


def test_the_check_finds_private_names():
    source = (
        "import cruor.ui\nfrom cruor import roguelike as rl\nfrom cruor.roguelike import Level\n"
        "from cruor.roguelike.level import Tile\nrl.paths, rl.find_path"
    )
    assert private_imports(source) == [
        "cruor.roguelike.level.Tile",
        "cruor.roguelike.paths",
        "cruor.ui",
    ]


@pytest.mark.parametrize(
    "folder", ["src/cruor/games/dungeon", "examples/tutorial", "examples/adder"]
)
def test_a_game_imports_only_public_names(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    assert [name for file in files for name in private_imports(file.read_text("utf-8"))] == []


def test_importing_the_package_loads_no_arrays_and_no_screens():
    code = (
        "import sys, cruor, cruor.roguelike; cruor.load_content(); "
        "assert not {'numpy', 'tcod', 'cruor.ui'} & sys.modules.keys(); "
        "cruor.roguelike.Level; assert 'cruor.ui' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
