import pytest

from cruor.content.mod_games import games_of
from cruor.content.sections.section import Section
from cruor.content.shapes import Whole
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import read_mod
from cruor.roguelike.sections import SECTIONS

GAMES = {"dungeon": SECTIONS, "race": [Section("cars", "car", "", Whole(), lambda *given: 0)]}


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("effects: {}", []),
        ("monsters: {}", ["dungeon"]),
        ("patch: {cars: {}}", ["race"]),
        ("game: race\nmonsters: {}", ["race"]),
        ("game: core\nmonsters: {}", []),
        ("cars: {}\n---\ngame: dungeon", ["dungeon", "race"]),
    ],
)
def test_a_mod_is_for_the_games_that_it_names_or_has_sections_of(write_mod, text, games):
    assert games_of(read_mod(write_mod(text), Faults()), GAMES) == games
