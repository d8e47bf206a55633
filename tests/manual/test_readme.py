"""The README's Python, used as its reader would use it."""

from tests.support.manual import blocks

GAME, TEST = blocks("README.md", "python")


def test_its_test_passes(pytester):
    pytester.makepyfile(test_bleeding=TEST)
    pytester.runpytest().assert_outcomes(passed=1)


def test_its_game_is_the_dungeon_with_a_leap(pytester):
    package = pytester.mkpydir("acrobat")
    (package / "__init__.py").write_text(f"{GAME}\nGAME = Acrobat()\n")
    info = pytester.mkdir("acrobat-1.dist-info")
    (info / "METADATA").write_text("Name: acrobat\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[cruor.games]\nacrobat = acrobat:GAME\n")
    (pytester.path / "leap.py").write_text(
        "import acrobat, cruor\n"
        "content = cruor.load_content(game='acrobat')\n"
        "run = acrobat.GAME.start(content, cruor.engine.Start(1, 'rogue'))\n"
        "hero, level = run.dungeon.hero, run.dungeon.level\n"
        "goal = level.free_cell_near(level.position(hero))\n"
        "run.perform(('leap', *goal))\n"
        "assert level.position(hero) == goal\n"
    )
    assert pytester.runpython("leap.py").ret == 0
