"""Every fault that can be detected while a mod loads is reported then."""

import pytest

import cruor

pytestmark = pytest.mark.core


def test_a_fault_shows_its_place_its_line_and_its_cure(faults_of, tmp_path):
    (fault,) = faults_of("effects:\n  itch:\n    on_turn:\n      - damage: 2 * stakcs\n")
    assert str(fault).splitlines() == [
        f"{tmp_path / 'mod.yaml'}:4:21: unknown name 'stakcs' in a formula",
        "          - damage: 2 * stakcs",
        "                        ^",
        "    Did you mean 'stacks'?",
    ]


def test_every_fault_is_found_at_once(faults_of):
    faults = faults_of("""
        effects:
          itch:
            stackng: stack
            flags: [flyng]
            modifiers: {agilty: powr + turnz}
            on_turn:
              - apply: blead
              - damge: 1
        text:
          en: {fx.on.itch: "{nme} itches.", fx.off.ich: Better.}
        monstres: {}
    """)
    meant = ["stacking", "flying", "agility", "power", "turns", "bleed", "damage", "name"]
    meant += ["fx.off.itch", "monsters"]
    assert [fault.cure.split("'")[1] for fault in faults] == meant


MISTAKES = {
    "{turns: true}": "unknown|expected",
    "{turns: 0}": "at least 1",
    "{turns: 2.5}": "whole number",
    "{max_stacks: lots}": "whole number",
    "{class: Os}": "--classes",
    "{class: RageEffect}": "defense_lost",
    "{immune: [posion]}": "'poison'",
    "{variables: {turns: 1}}": "already",
    "{grades: {by: turns, up_to: {a: 5, b: 2}}}": "must rise",
    "{modifiers: {strength: 1d6}}": "can't roll",
    "{modifiers: {strength: ground.wall}}": "without the map",
    "{on_turn: [damage: event.amount]}": "no 'event' here",
    "{on_turn: [damage: other.hp]}": "no 'other' here",
    "{on_turn: [damage: source]}": "creature, not a number",
    "{on_turn: [damage: source.hpp]}": "'hp'",
    "{on_turn: [{damage: 1, to: self}]}": "Write 'bearer'",
    "{on_turn: [{damage: 1, heal: 1}]}": "both",
    "{on_turn: [{apply: bleed, turns: 2}]}": "belongs inside 'apply'",
    "{on_turn: [{if: 1}]}": "does nothing",
    "{on_turn: [{heal: 1, else: [heal: 2]}]}": "needs an 'if'",
    "{on_turn: [apply: {effect: bleed, variables: {pool: 1}}]}": "no variable 'pool'",
    "{on_turn: [say: Ouch.]}": "words go under 'text'",
    "{on_turn: [set: {pool: 1}]}": "under 'variables'",
    "{on_turn: [set: {strength: 1}]}": r"base\(strength\)",
    "{on_turn: [cancel: true]}": "before_",
    "{on_turn: [teleport: {x: 1}]}": "both 'x' and 'y'",
    "{on_take_damage: [set: {event.amount: 0}]}": "only before it happens",
    "{before_attack: [heal: event.hit]}": "has no 'hit' here",
    "{before_move: [cancel: true]}": "lose_turn",
    "{before_move: [redirect: other]}": "can't be redirected",
}


@pytest.mark.parametrize(("effect", "words"), MISTAKES.items(), ids=list(MISTAKES))
def test_a_mistake_in_an_effect(modded, effect, words):
    with pytest.raises(cruor.ContentError, match=rf"(?s)mod\.yaml:1:\d+: .*({words})"):
        modded(f"effects: {{x: {effect}}}")


def test_a_mistake_in_a_games_own_name(modded):
    with pytest.raises(cruor.ContentError, match=r"(?s)mod\.yaml:1:\d+: .*'goblin'"):
        modded("effects: {x: {on_turn: [spawn: gobiln]}}", game="dungeon")


def test_an_unread_file_does_not_bury_its_fault_under_unknown_names(write_mod, tmp_path):
    write_mod("effects:\n\titch: {}", "mod/a.yaml")
    write_mod("effects: {rash: {on_turn: [apply: itch], trns: 2}}", "mod/b.yaml")
    with pytest.raises(cruor.ContentError) as caught:
        cruor.load_content(mods=[tmp_path / "mod"])
    assert [fault.problem for fault in caught.value.faults] == [
        "a tab is used to indent",
        "unknown key 'trns'",
    ]


HINTS = {
    "effects: {x: {on_tick: []}}": "Did you mean 'on_turn'?",
    "effects: {x: {duration: 3}}": "Did you mean 'turns'?",
    "effects: {x: {on_turn: [{if: 1, then: [heal: 1]}]}}": "Did you mean 'do'?",
    "effects: {x: {on_turn: [heal: -2]}}": "Use 'damage'",
    "effects:\n  x:\n    turns:3": "space after it",
    "itch: {turns: 3}": "under 'effects:'",
}


@pytest.mark.parametrize(("text", "cure"), HINTS.items(), ids=list(HINTS))
def test_a_beginners_slip_gets_a_hint(faults_of, text, cure):
    assert cure in faults_of(text)[0].cure


@pytest.mark.parametrize(
    ("effect", "cure"),
    [
        ("{max_stacks: 5}", "stacking: stack"),
        ("{on_turn: [{heal: 1, chance: 0.3}]}", "write 30"),
        ("{resist: {fire: 0.5}}", "write 50"),
    ],
)
def test_what_is_allowed_but_unlikely_gets_a_warning(modded, effect, cure):
    assert [cure in one.cure for one in modded(f"effects: {{x: {effect}}}").warnings] == [True]


def test_an_unread_file_hides_only_the_names_that_it_could_have_defined(write_mod, tmp_path):
    write_mod("stats:\n\tgrit: 1", "mod/a.yaml")
    effect = "{stacking: pile, on_turn: [heal: bearer.grit, damage: bearer.has(itch)]}"
    write_mod(f"effects: {{rash: {effect}}}", "mod/b.yaml")
    with pytest.raises(cruor.ContentError) as caught:
        cruor.load_content(mods=[tmp_path / "mod"])
    [tab, rule] = caught.value.faults
    assert tab.stops_reading
    assert "'pile'" in rule.problem
