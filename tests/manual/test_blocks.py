"""Every block of every page is run, or is held against something that is.

A block's language says how. `elsewhere.py` lists the exceptions, and any other block fails.
"""

import re
import shutil
from pathlib import Path

import pytest

from cruor.cli import build_parser
from cruor.tools.checking import check_mod, check_path
from tests.manual import elsewhere
from tests.manual.commands import arguments_in, commands_in, made_small, run, words_of
from tests.support.manual import PAGES, ROOT, blocks_on

BLOCKS = [block for name in PAGES for block in blocks_on(name)]
EXAMPLES = [
    path.read_text(encoding="utf-8")
    for path in (ROOT / "examples").rglob("*")
    if path.suffix in (".py", ".toml")
]
#: This game's YAML needs its Python, so it is tested with its package.
TUTORIAL = [
    path.read_text(encoding="utf-8") for path in (ROOT / "examples/tutorial").rglob("*.yaml")
]
#: The file that a reader would save a block in. The language `ruby` colours a script well.
SUFFIXES = {"yaml": ".yaml", "ruby": ".pilot"}
#: A block that begins so is a file that the commands below it need.
SAVE_AS = "# Save as "


def key_of(block):
    return block.page, block.heading, block.language


def kind_of(block):
    if key_of(block) in elsewhere.BLOCKS:
        return "elsewhere"
    if block.language in ("python", "toml") and any(block.text in one for one in EXAMPLES):
        return "quotation"
    if block.language == "yaml" and any(block.text in one for one in TUTORIAL):
        return "quotation"
    if block.text.startswith(SAVE_AS):
        return "file"
    kinds = {"yaml": "mod", "ruby": "script", "python": "program"}
    return "commands" if commands_in(block) else kinds.get(block.language)


def of_kind(kind):
    return [block for block in BLOCKS if kind_of(block) == kind]


def pages_with(kind):
    return sorted({block.page for block in of_kind(kind)})


def above(block, language):
    return [
        one for one in blocks_on(block.page) if one.language == language and one.line < block.line
    ]


def whole_file(block):
    if block.text.startswith("# Add to"):
        return whole_file(above(block, block.language)[-1]) + block.text
    return block.text


def test_no_block_is_left_out():
    assert list(map(str, of_kind(None))) == [], "write a test for it, and name it in elsewhere.py"


@pytest.mark.parametrize("block", of_kind("mod"), ids=str)
def test_a_mod_loads_cleanly_and_passes_its_tests(block, write_mod):
    checked = check_mod(write_mod(whole_file(block)))
    assert list(map(str, checked.faults)) == []
    failures = [one for test in checked.tests for one in test.run(checked.contents[test.game])]
    assert list(map(str, failures)) == []


@pytest.mark.parametrize("block", of_kind("script"), ids=str)
def test_a_script_has_no_fault(block, write_mod):
    assert list(map(str, check_path(str(write_mod(block.text, "script.pilot"))))) == []


@pytest.mark.parametrize("page", pages_with("program"))
def test_a_pages_python_runs_as_one_program(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in of_kind("program"):
        if block.page == page:
            exec(compile("\n" * block.line + block.text, PAGES[page], "exec"), names)


def _a_replay(home):
    run("play", "--seed", 1, keys="...")
    shutil.copy(home / "saves/dungeon/journal.replay", "FILE")


def _a_mod(_):
    run("new-mod", "my_mod")


def _an_answer(_):
    shutil.copy("examples/exercises/answers/1-chill.yaml", "my-answer.yaml")


#: What a page takes its reader to have already.
GIVEN = {
    "exercises.md": _an_answer,
    "replays.md": _a_replay,
    "simulation.md": _a_mod,
    "testing.md": _a_mod,
}


def save_what_is_named(arguments, block):
    """A file of the reader's own holds the last example of its kind, and a zip its folder."""
    for name in arguments:
        if name.endswith(".zip") and Path(folder := name.removesuffix(".zip")).is_dir():
            shutil.make_archive(folder, "zip", base_dir=folder)
    for language, suffix in SUFFIXES.items():
        for name in arguments:
            if name.endswith(suffix) and "/" not in name and (shown := above(block, language)):
                Path(name).write_text(whole_file(shown[-1]), encoding="utf-8")


def is_run_elsewhere(command):
    return any(re.search(pattern, command.line) for pattern in elsewhere.COMMANDS)


@pytest.mark.parametrize("page", pages_with("commands"))
def test_a_pages_commands_work_in_their_order(page, home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    GIVEN.get(page, lambda _: None)(home)
    for block in blocks_on(page):
        if kind_of(block) == "file":
            name = block.text.removeprefix(SAVE_AS).splitlines()[0]
            Path(name).write_text(block.text, encoding="utf-8")
        for command in commands_in(block):
            arguments = arguments_in(words_of(command.line))
            if arguments and "--cluster" in arguments:
                build_parser().parse_args(arguments)
            if is_run_elsewhere(command):
                continue
            assert arguments is not None, f"{block}: name in elsewhere.py what runs {command.line}"
            save_what_is_named(arguments, block)
            capsys.readouterr()
            status = run(*(arguments if command.shown else made_small(arguments)))
            out, errors = capsys.readouterr()
            assert (status, errors) == (0, ""), f"{block}: {command.line}\n{out}"
            shown = command.shown.splitlines()
            assert out.splitlines()[: len(shown)] == shown, block


def source_of(test):
    file, name = test.split("::")
    source = (ROOT / "tests" / file).read_text(encoding="utf-8")
    assert f"\ndef {name}(" in source, f"there is no {test}"
    return source


def test_each_excepted_block_is_one_block_that_its_test_reads():
    for (page, heading, language), test in elsewhere.BLOCKS.items():
        assert list(map(key_of, BLOCKS)).count((page, heading, language)) == 1, (page, heading)
        assert f'blocks("{page}", "{language}")' in source_of(test)


def test_each_excepted_command_is_in_the_manual_and_has_its_like_run():
    lines = [command.line for block in BLOCKS for command in commands_in(block)]
    for pattern, runner in elsewhere.COMMANDS.items():
        assert any(re.search(pattern, line) for line in lines), pattern
        assert source_of(runner) if "::" in runner else runner in (ROOT / ".ci/run").read_text()
