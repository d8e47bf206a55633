"""The files in `examples/`. pytest collects the cookbook's tests by itself."""

import pytest

from cruor.cli import main
from tests.support.manual import ROOT, blocks, links

EXAMPLES = ROOT / "examples"
EXERCISES = EXAMPLES / "exercises"
ANSWERS = sorted(answer.name for answer in (EXERCISES / "answers").iterdir())


def test_the_cookbook_lists_every_example():
    linked = [link.removeprefix("../../") for link in links("cookbook.md") if "examples/" in link]
    recipes, statuses = (sorted((EXAMPLES / name).iterdir()) for name in ("cookbook", "statuses"))
    assert [ROOT / link for link in linked] == [*recipes, *statuses]
    assert (len(recipes), len(statuses)) == (39, 9)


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
    classes = write_mod(*blocks("exercises.md", "python"), "chill.py")
    options = ["--mod", write_mod(answer + "class: MyChill"), "--classes", classes]
    assert main(["test", *map(str, [EXERCISES / "1-chill.yaml", *options])]) == 0
