"""The Descent's monsters in real fights. Their tricks are in tests/content/mods/."""

import re

import pytest

import cruor
from cruor.content.sections.text import placeholders_in
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.sections import MONSTERS
from tests.support.scenario import Scenario

REGIONS = ["warrens", "grotto", "catacombs", "forge", "glacier", "library"]
ROOM = " ".join(
    ["#" * 13, *["#...........#"] * 3, "#...@.......#", *["#...........#"] * 3, "#" * 13]
)
#: These wait for what an empty room lacks: an ally, a wet foe, or blood.
NEEDS_MORE = {"mend", "spur", "show_in", "eel_shock"}
#: These do nothing until they are disturbed, so a bot may pass them by.
LIE_IN_WAIT = {"wasp_nest", "biting_book"}


@pytest.fixture(scope="module")
def descent():
    return cruor.load_content(game="descent")


def tagged(content, pattern):
    kinds = content.table(MONSTERS).values()
    return [kind for kind in kinds if any(re.fullmatch(pattern, tag) for tag in kind.tags)]


def meet(content, kind, seed=0):
    """A sturdy barbarian, four cells from a monster that hunts her."""
    scenario = Scenario(content, ROOM, seed=seed)
    scenario.hero.set_base_stat("max_hp", 500)
    scenario.hero.hp = 500
    monster = scenario.level.spawn(kind.id, (8, 4))
    monster.mind = Mind.HUNTING
    return scenario, monster


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_has_its_own_monsters_each_with_its_own_glyph(descent, region):
    dwellers, bosses = tagged(descent, f"{region}_dweller"), tagged(descent, f"{region}_boss")
    assert len(dwellers) >= 12
    assert len(bosses) >= 2
    assert len({kind.glyph for kind in dwellers + bosses}) == len(dwellers + bosses)
    assert not any(kind.wins_the_run for kind in dwellers + bosses)


def test_the_bot_beats_every_monster_with_no_fault_in_play(descent):
    unbeaten = []
    for kind in tagged(descent, r"\w+_dweller|boss"):
        (scenario, monster), bot = meet(descent, kind), GAME.bots["smart"](0)
        for _ in range(150):
            if not monster.is_alive:
                break
            scenario.run.perform(bot(scenario.run))
        assert scenario.ctx.faults == {}, kind.id
        unbeaten += [kind.id] * monster.is_alive
    assert set(unbeaten) <= LIE_IN_WAIT


def test_every_monster_uses_each_of_its_abilities(descent):
    unused = []
    for kind in tagged(descent, r"\w+_dweller|boss"):
        wanted = {f"use.ability.{id}" for id in kind.abilities if id not in NEEDS_MORE}
        for seed in range(4):
            if not wanted:
                break
            scenario, monster = meet(descent, kind, seed)
            for turn in range(40):
                if not monster.is_alive or wanted <= set(scenario.said):
                    break
                # It passes through each of its phases, while she waits.
                monster.hp = max(monster.max_hp * (40 - turn) // 40, 1)
                scenario.do("wait")
            wanted -= set(scenario.said)
            assert scenario.ctx.faults == {}, kind.id
        unused += [(kind.id, key) for key in wanted]
    assert unused == []


def test_every_monster_and_terrain_is_named_and_described(descent):
    keys = {f"monster.{part}{id}" for id in descent.table(MONSTERS) for part in ("", "about.")}
    keys |= {f"terrain.{id}" for id in descent.terrain}
    assert keys - descent.languages["en"].entries.keys() == set()


@pytest.mark.parametrize("code", ["es", "de", "bg"])
def test_every_text_is_translated_with_the_same_placeholders(descent, content, code):
    def placeholders(language):
        entries = descent.languages[language].entries
        own = entries.keys() - content.languages[language].entries.keys()
        return {key: set(placeholders_in(entries[key])) for key in own}

    assert placeholders(code) == placeholders("en")
