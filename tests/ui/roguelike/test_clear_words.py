"""Names, labels, odds and explanations that can be understood at first reading."""

import re
import unicodedata

import pytest

from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_item
from cruor.roguelike.sections import MONSTERS
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.roguelike.forecasts import blow_odds, odds_of
from cruor.ui.roguelike.log import draw_log
from tests.support.scenario import Scenario
from tests.support.shared_content import bundled_content

LANGUAGES = ["en", "es", "de", "bg"]
FIGHT = "####### #.@g..# #######"


def joined(spans):
    return " ".join(words for words, _ in spans)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [1, 3, 5])
def test_a_foe_keeps_its_name_in_a_crowd(content, language, count):
    game, text = Scenario(content, "##### #...# #.@.# #...# #####"), content.text(language)
    kinds = [kind for kind in content.table(MONSTERS).values() if not kind.sells]
    longest = sorted(kinds, key=lambda kind: -len(text.show(kind.name)))[:count]
    for kind, cell in zip(longest, [(1, 1), (2, 1), (3, 1), (1, 2), (3, 2)], strict=False):
        monster = game.level.spawn(kind.id, cell)
        for id in ("weak", "blinded", "marked"):
            game.give(monster, id)
    sidebar = [line.rpartition("│")[2] for line in game.screen(language=language).splitlines()[:17]]
    assert all(text.show(kind.name) in "\n".join(sidebar) for kind in longest)


@pytest.mark.parametrize("height", [1, 2, 3, 4])
def test_a_cut_log_starts_with_a_whole_sentence(content, height):
    game, text = Scenario(content, "#### #@.# ####"), content.text()
    for id in [id for id, one in content.effects.items() if "helpful" in one.tags][:20]:
        game.give(game.hero, id)
    console = new_console(80, height)
    assert draw_log(Canvas(console.rgb), game.dungeon, 0, text)
    said = game.lines()
    endings = ["… " + " ".join(said[start:]) for start in range(len(said))]
    assert " ".join(console_lines(console)).strip() in endings


def test_damage_is_shown_as_rolled(content):
    def odds(hp):
        game = Scenario(content, "####### #.@T..# #######")
        game.monster.hp = hp
        return joined(blow_odds(game.dungeon, game.monster, content.text()))

    (whole,), (last,) = (re.findall(r"damage \d+-\d+", odds(hp)) for hp in (30, 1))
    assert last == whole
    assert "kills" in odds(1)


def letters(words):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", words.casefold()))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["dungeon", "powers"])
def test_a_label_begins_as_its_effects_name_does(game, language):
    content = bundled_content(game)
    text = content.text(language)
    labels = {text.name(f"fx.{id}"): text.name(f"fxs.{id}", f"fx.{id}") for id in content.effects}
    assert {
        name: label
        for name, label in labels.items()
        if not any(word.startswith(letters(label).split()[0][:4]) for word in letters(name).split())
    } == {}


def test_an_explanation_says_when_an_effect_will_not_help(content):
    def limits(id):
        parts = explain_effect(content.make_effect(id), content, content.text()).parts
        return [words for _, words in parts.get("limits", ())]

    hiding = "It doesn't hide from a foe in the next cell."
    assert limits("vanished") == [hiding, "Only blows can be dodged."]
    assert limits("floating") == ["Flying is no help against “marsh gas”."]
    assert limits("poison") == limits("weak") == []
    potion = explain_item(content.items["vanishing_potion"], content, content.text())
    assert hiding in [words for _, words in potion]


@pytest.mark.parametrize(
    ("drawing", "is_seen"), [(FIGHT, True), ("####### #.@..g# #######", False)]
)
def test_the_odds_of_vanishing_name_a_foe_beside_her(content, drawing, is_seen):
    game = Scenario(content, drawing)
    game.carry("vanishing_potion")
    odds = odds_of(game.dungeon, ("use", "vanishing_potion"), content.text())
    assert ("still seen by the goblin" in " ".join(map(joined, odds))) == is_seen


def test_a_hero_without_mana_sees_none_and_no_blood_is_reported(modded):
    free = ", ".join(f"{id}: {{mana: 0}}" for id in ("rage", "gash", "brace", "second_wind"))
    content = modded(f"patch: {{classes: {{barbarian: {{mana: 0}}}}, abilities: {{{free}}}}}")
    game = Scenario(content, FIGHT)
    for keys in ([], ["2"], ["c"], ["c", "end"], ["?"]):
        assert "mana" not in game.screen(*keys, size=(160, 50)).lower()
    assert "end.blood" not in [message.key for message in game.run.summary()]
    game.ctx.add_blood(game.monster, 1)
    assert "end.blood" in [message.key for message in game.run.summary()]


def test_a_long_list_of_targets_scrolls_to_the_offered_one(content):
    game = Scenario(content, "##### #ggg# #g@g# #ggg# #####")
    assert "8 goblin: you hit" not in game.screen("*")
    assert ">8 goblin: you hit" in game.screen("*", *["tab"] * 7)
