import pytest

from cruor.content.faults import Faults
from cruor.content.files import read_mod
from cruor.content.owners import games_of
from cruor.content.sections.section import Section
from cruor.content.shapes import Whole
from cruor.games.dungeon.schema import SECTIONS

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
