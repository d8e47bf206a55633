import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.rules.health import hurt
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.runs.storage import DamagedError
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import Loop
from cruor.ui.roguelike.discoveries import Discoverer, note_discoveries, start_discovering
from tests.support.creatures import give
from tests.support.manual import blocks
from tests.support.scenario import Scenario
from tests.support.sessions import opened, play_on, told

ROOM = "######### #@....#g# #########"


def encyclopedia_page(content, *keys):
    """The page of combinations, in a session that has the user's folders."""
    run, backend = Scenario(content, ROOM).run, Headless(["E", "left", *keys])
    session = Session(GAME, content, Start(0), run, "en", folders=Folders.of_user())
    Loop(session, lambda: GAME.scene(session), backend).run()
    return "\n".join(backend.lines)


@pytest.fixture
def file():
    file = Discoveries(Folders.of_user(), "dungeon")
    file.path.parent.mkdir(parents=True)
    return file


@pytest.fixture
def game(content):
    game = Scenario(content, ROOM, mind=Mind.ASLEEP)
    game.news = Discoverer(game.dungeon, set()).take_news
    return game


def soak_and_chill(session):
    dungeon = session.run.dungeon
    discoverer = start_discovering(session)
    for id in ("wet", "chill"):
        give(session.content, dungeon.hero, id, dungeon.ctx)
    note_discoveries(session, discoverer)
    session.catch_up()


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("wet", "chill", ["fx.wet+chill"]),
        ("chill", "wet", ["fx.wet+chill"]),
        ("burn", "wet", ["fx.wet+burn"]),
        ("oiled", "webbed", ["fx.oiled+webbed"]),
        ("corroded", "wet", ["fx.corroded+wet"]),
        ("corroded", "poison", []),
    ],
)
def test_effects_that_meet_are_noticed_once_and_only_in_sight(game, first, second, found):
    for creature, news in ((game.monster, []), (game.hero, found), (game.hero, [])):
        creature.set_effects([])
        game.give(creature, first)
        game.give(creature, second)
        assert game.news() == news


def test_only_the_tag_that_took_part_is_noticed(game):
    game.give(game.hero, "frozen")
    hurt(game.hero, 1, game.ctx, tags=["attack", "blunt"])
    assert game.news() == ["fx.frozen+blunt"]


def test_a_weakness_and_a_thing_that_stops_an_action_are_noticed(game):
    for id in ("oiled", "regrowth", "burn"):
        game.give(game.hero, id)
    game.do("wait")
    assert sorted(game.news()) == ["fx.oiled+fire", "fx.regrowth+burn"]


def test_a_forecast_discovers_nothing(game):
    for id in ("oiled", "burn"):
        game.give(game.hero, id)
    assert "Will lose" in game.screen()
    assert game.news() == []


def test_the_ground_is_noticed_as_it_reacts(game):
    terrain = game.content.terrain
    game.level.set_ground((3, 1), terrain["oil"], 1)
    game.level.set_ground((4, 1), terrain["fire"], 5)
    assert game.news() == []
    game.do("wait")
    assert game.news() == ["terrain.oil+fire"]


def test_a_discovery_is_announced_and_outlasts_the_run(content, file):
    assert "wetness + chill" not in encyclopedia_page(content)
    with opened("--seed", 1) as session:
        soak_and_chill(session)
        assert told(session) == ["book.discovered"]
    assert file.read() == {"fx.wet+chill"}
    page = encyclopedia_page(content, "down")
    assert all(words in page for words in ("1 of ", "A dose of “chill” turns into “frozen”."))
    with opened("--new") as session:
        soak_and_chill(session)
        assert "book.discovered" not in told(session)


def test_a_wizard_and_a_run_that_is_not_kept_discover_nothing(content, file):
    with opened("--wizard") as session:
        soak_and_chill(session)
    game = Scenario(content, ROOM)
    game.level.set_ground((2, 1), content.terrain["water"], 1)
    game.give(game.hero, "burn")
    game.screen("l")
    assert not game.hero.has_effect("burn")
    assert not file.path.exists()


def test_watching_changes_no_hash():
    with opened("--seed", 3, "--hero", "ice_mage") as session:
        unwatched = play_on(session, 60)
    with opened("--seed", 3, "--hero", "ice_mage", "--new") as session:
        discoverer = start_discovering(session)
        assert play_on(session, 60) == unwatched
        note_discoveries(session, discoverer)
        session.catch_up()
        assert state_hash(session.run) == unwatched[-1]


def test_the_manuals_file_is_read_and_what_another_wrote_is_kept(file):
    file.path.write_text(blocks("formats.md", "json")[1])
    earlier = file.read()
    file.add({"fx.of_a_mod+fire"})
    assert earlier
    assert file.read() == earlier | {"fx.of_a_mod+fire"}


@pytest.mark.parametrize("raw", ["", "[]", '{"format": 1}', '{"format": 1, "combinations": [[]]}'])
def test_a_damaged_file_is_named_and_then_set_aside(content, file, raw):
    file.path.write_text(raw)
    with pytest.raises(DamagedError, match=r"dungeon\.json"):
        file.read()
    assert file.add({"a"}).read_text() == raw
    assert file.read() == {"a"}


def test_a_later_format_is_left_alone_and_play_goes_on(content, file):
    raw = json.dumps({"format": 99})
    file.path.write_text(raw)
    with opened("--seed", 1) as session:
        soak_and_chill(session)
        assert "book.unsaved" in told(session)
    assert file.path.read_text() == raw
    assert "can't be read" in encyclopedia_page(content)
