"""The modding pages' examples, and the exercises."""

import re
import shlex
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.tools.checking import check_mod

ROOT = Path(__file__).parent.parent
EXERCISES = ROOT / "examples" / "exercises"
ANSWERS = sorted(answer.name for answer in (EXERCISES / "answers").iterdir())


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def mods_on(page):
    """Each block is a mod, unless it says that it adds to the one before."""
    mod = ""
    for block in blocks(page, "yaml"):
        mod = mod + block if block.startswith("# Add to") else block
        yield mod


PAGES = ["README.md", "docs/tutorial.md", "docs/modding.md", "docs/testing.md"]
MODS = {f"{page}-{n}": mod for page in PAGES for n, mod in enumerate(mods_on(page), start=1)}


@pytest.mark.parametrize("text", MODS.values(), ids=MODS)
def test_each_example_loads_cleanly_and_passes_its_tests(write_mod, text):
    checked = check_mod(write_mod(text))
    assert list(map(str, checked.faults)) == []
    assert [str(fault) for test in checked.tests for fault in test.run(checked.content)] == []


def test_the_tutorials_commands_work(write_mod, tmp_path, monkeypatch):
    write_mod(list(mods_on("docs/tutorial.md"))[-1], "frostbite.yaml")
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks("docs/tutorial.md", "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("scripts/cruor")]
    assert [main(command) for command in commands] == [0, 0, 0]


def test_the_cookbook_lists_thirty_recipes():
    linked = re.findall(r"\(\.\./(examples/\S+)\)", (ROOT / "docs/cookbook.md").read_text("utf-8"))
    assert [ROOT / link for link in linked] == sorted((ROOT / "examples/cookbook").iterdir())
    assert len(linked) == 30


@pytest.mark.parametrize("name", ANSWERS)
def test_an_exercise_fails_until_it_is_answered(name):
    exercise = ["test", str(EXERCISES / name)]
    assert main(exercise) == 1
    assert main([*exercise, "--mod", str(EXERCISES / "answers" / name)]) == 0


def test_the_buggy_bleed_fails_one_test_of_two(capsys):
    main(["test", str(EXERCISES / "5-bleed.yaml"), "--mod", str(EXERCISES / "5-buggy-bleed.yaml")])
    assert capsys.readouterr().out.endswith("1 test passed, 1 failed\n")


def test_the_python_answer(write_mod):
    answer = (EXERCISES / "answers/1-chill.yaml").read_text().partition("modifiers")[0]
    classes = write_mod(blocks("docs/exercises.md", "python")[0], "chill.py")
    options = ["--mod", write_mod(answer + "class: MyChill"), "--classes", classes]
    assert main(["test", *map(str, [EXERCISES / "1-chill.yaml", *options])]) == 0
