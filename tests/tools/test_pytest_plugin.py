import pytest

from cruor.roguelike.forecast.outcomes import Allowance

pytestmark = pytest.mark.small_dungeon

TESTS = """tests:
  - {name: right, steps: [expect: {hp: 20}]}
  - {name: wrong, steps: [expect: {hp: 1}]}
"""


@pytest.fixture
def project(pytester):
    for name in ("mods/a/tests.yaml", "mods/b.yml", "ci/pipeline.yaml"):
        (pytester.path / name).parent.mkdir(parents=True, exist_ok=True)
        (pytester.path / name).write_text(TESTS)
    pytester.mkdir("tests")
    return pytester


@pytest.mark.parametrize("extra", ["", "testpaths = tests"])
def test_it_runs_the_named_mods_and_no_other_yaml(project, extra):
    project.makeini(f"[pytest]\ncruor_mods = mods/*\n{extra}")
    result = project.runpytest_subprocess()
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["*b.yml:3:36: hp: expected 1, but found 20"])


def test_a_project_that_names_no_mod_is_left_alone(project):
    assert project.runpytest().ret == pytest.ExitCode.NO_TESTS_COLLECTED


def test_a_fault_in_a_mod_is_an_error(project):
    project.makeini("[pytest]\ncruor_mods = mods/a")
    (project.path / "mods/a/more.yaml").write_text("efects: {}")
    result = project.runpytest()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*Did you mean 'effects'?"])


def test_a_misspelt_hook_is_reported_without_a_traceback(pytester):
    pytester.makepyfile(
        """
        import cruor
        class Thorn(cruor.Effect, id="thorn"):
            def on_trun(self, target, ctx): pass
        def test_it(content): pass
        """
    )
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*Did you mean 'on_turn'?"])
    result.stdout.no_fnmatch_line("*load_content*")


def test_a_name_that_matches_no_mod_is_an_error(project):
    project.makeini("[pytest]\ncruor_mods = nods")
    assert project.runpytest().ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.parametrize("extra", ["", "testpaths = tests"])
@pytest.mark.parametrize(
    ("root", "mods", "pattern"),
    [("my [mods]", "mods", "mods/*"), ("plain", "my [mods]", '"my [mods]/*"')],
)
def test_brackets_in_a_folders_name_mean_themselves(
    project, monkeypatch, root, mods, pattern, extra
):
    root = project.mkdir(root)
    (project.path / "mods").rename(root / mods)
    (root / "tests").mkdir()
    (root / "test_unlisted.py").write_text("def test_it(): pass" if extra else "")
    (root / "pytest.ini").write_text(f"[pytest]\ncruor_mods = {pattern}\n{extra}")
    monkeypatch.chdir(root)
    project.runpytest().assert_outcomes(passed=2, failed=2)


def test_under_pytest_an_exception_in_a_forecast_is_raised():
    assert Allowance.raises


@pytest.mark.parametrize("asked", ["mods/b.yml", "tests"])
def test_a_fault_in_a_listed_class_file_is_reported_without_a_traceback(project, asked):
    project.makeini("[pytest]\ncruor_mods = mods/b.yml\ncruor_classes = thorns.py")
    project.makepyfile(thorns="class Thorn(Efect): pass")
    (project.path / "tests/test_it.py").write_text("def test_it(content): pass")
    result = project.runpytest(asked)
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*thorns.py:1:13: NameError*"])
    result.stdout.no_fnmatch_line("*classes.py*")
