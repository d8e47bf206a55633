"""Mistakes that are valid YAML: each is read as meant, or is reported at its line with a hint."""

import shutil
from pathlib import Path

import pytest

import cruor
from cruor.cli import main
from cruor.roguelike.sections import CLASSES, MONSTERS
from cruor.rules.messages import Noun
from tests.support.creatures import creature, give
from tests.support.sessions import opened, slot, told

pytestmark = pytest.mark.small_dungeon

TEXT = "text:\n  en:\n    fx.on.bleed: "
MONK = "classes:\n  monk:\n    hp: 9\n    name: "
BANDAGE = "patch:\n  items:\n    bandage:"


def effect(body):
    return f"effects:\n  x:\n    {body}"


#: A mod; the text at which its one warning points; and words of that warning.
WARNINGS = [
    (TEXT + "You are victim #1 of it.", "#1", "quotes"),
    (TEXT + "Press # to pray.", "# to", "quotes"),
    (TEXT + "Ouch! #blessed", "#blessed", "quotes"),
    (TEXT + "You are\n      victim #1.", "#1", "quotes"),
    (TEXT + "\n      one: Cut #1\n      other: Cuts.", "#1", "quotes"),
    ("text:\n  en:\n    item.bandage:\n      noun: rag #2", "#2", "quotes"),
    (MONK + "Agent #7", "#7", "quotes"),
    (BANDAGE + "\n      colour: #ff0000", "#ff", "removes 'colour'"),
    (BANDAGE + "\n      glyph: ~", "~", "removes 'glyph'"),
    (TEXT + "null", "null", "delete the key"),
    (MONK + "NULL", "NULL", "delete the key"),
    (effect("side: null"), "null", "delete the key"),
    (effect("tags: null"), "null", "delete the key"),
    ("text: {en: {item.bandage: {noun: rag, plural: null}}}", "null", "delete the key"),
    ("patch: {classes: {rogue: {name: null}}}", "null", "delete the key"),
    (TEXT + "a\u200cb", "a\u200c", "can't be drawn"),
    (MONK + "a\u200cb", "a\u200c", "can't be drawn"),
    (effect("modifiers: {strength: strength * 2}"), "strength * 2", "{multiply: 2}"),
    (effect("modifiers: {speed: [1, bearer.speed + 2]}"), "bearer", "added to speed"),
    (effect("modifiers: {agility: floor(base(agility) / 2)}"), "floor", "added to agility"),
    (effect("modifiers: {speed: {multiply: speed * 2}}"), "speed * 2", "only the factor"),
    (effect("on_turn: [heal: enemies_within(50)]"), "50", "limited to 20"),
    (effect("on_turn: [heal: allies_within(5 * 5)]"), "* 5", "limited to 20"),
    (effect("{turns: 9, max_turns: 5}"), "9", "max_turns"),
    (effect("{stacks: 9, max_stacks: 5}"), "9", "max_stacks"),
    ("monsters: {gnat: {hp: 1, stats: {speed: 5000}}}", "5000", "1000 at most"),
    (effect("power: 1.000"), "1.000", "write 1000"),
    (effect("max_turns: 2.000"), "2.000", "write 2000"),
    (effect("power: min(hp, 1,500)"), "1,500", "write 1500"),
    ("patch: {classes: {rogue: {experience: [500, 1,500]}}}", "1,500", "two numbers"),
    (BANDAGE, "bandage", "changes nothing"),
    (BANDAGE + " null", "bandage", "changes nothing"),
    (BANDAGE + " {}", "bandage", "changes nothing"),
    (BANDAGE + " {found: {}}", "found", "no value"),
    (BANDAGE + " {tags+: []}", "tags+", "adds nothing"),
    ("patch:\n  items:", "items", "changes nothing"),
    ("patch: ~", "patch", "changes nothing"),
    ("patch: {rules: {combat: {verbs: {maul: 90}}}}", "90", "combat.maul"),
]


def game_for(text):
    """Effects need no game, and load much sooner without one."""
    return "core" if text.startswith("effects:") else "dungeon"


def pointed_at(fault):
    return fault.place.line_text[fault.place.column - 1 :]


@pytest.mark.parametrize(("text", "spot", "words"), WARNINGS)
def test_a_doubtful_value_loads_with_a_warning_at_its_place(modded, text, spot, words):
    (warning,) = modded(text, game=game_for(text)).warnings
    assert pointed_at(warning).startswith(spot)
    assert words in f"{warning.problem} {warning.cure}"


@pytest.mark.parametrize(
    "text",
    [
        TEXT + '"Victim #1"',
        TEXT + "Ouch  # a comment",
        TEXT + "Ouch. # a comment",
        TEXT + '"null"',
        TEXT + "हिन्दी",
        effect("side: hero #a comment"),
        effect("variables: {share: 1.125}"),
        effect("power: roll(1,100)"),
        effect("modifiers: {strength: {add: strength / 2, cap: strength * 2}}"),
        effect("modifiers: {strength: source.strength, speed: 'if(speed < 50, 5, 0)'}"),
        "effects: {null: {on_turn: [apply: null]}}",
        "effects: null\ntests: null",
        "patch: {classes: {rogue: {experience: [10,100,200]}}}",
    ],
)
def test_what_is_clearly_meant_gets_no_warning(modded, text):
    assert modded(text, game=game_for(text)).warnings == ()


ERRORS = [
    (effect("on_turn:\n      - damage: 1,000"), "Write 1000."),
    (effect("on_turn: [{damage: 1,000}]"), "Write 1000."),
    (effect("power: 2 * 1,000,000"), "Write 1000000."),
    (effect("power: 1,500"), "Write 1500. If it is a decimal comma, write 1.5."),
    (effect("power: 10 000"), "Write 10000."),
    (effect("power: 1_000"), "Write 1000."),
    (effect("power: 1.000.000"), "Write 1000000."),
    (effect("power: 0,125"), "as in 0.5."),
    (effect("max_turns: 1,000"), "Write 1000."),
    (effect("max_turns: 1'000"), "Write 1000."),
    ("monsters:\n  gnat:\n    hp: 1\n    brain: |\n      a = 1,000", "Write 1000."),
    (effect("turns: null"), "delete the key."),
    (effect("turns:"), "delete the key."),
    (effect("flags: null"), "delete the key."),
    ("items:\n  x:\n    glyph: ~", 'write "~".'),
    ("items:\n  x:\n    colour: #ff0000", "Put the value in quotes."),
    (TEXT + "#1 victim", "Put the value in quotes."),
    (TEXT + "{other: victim #1}\n", "in straight quotes."),
    ("patch: {monsters: {goblin: {hp: }}}", "delete the key."),
]


@pytest.mark.parametrize(("text", "cure"), ERRORS)
def test_a_value_that_cannot_be_read_gets_the_right_cure(faults_of, text, cure):
    (fault,) = faults_of(text, game=game_for(text))
    assert fault.cure.endswith(cure)


def test_a_warning_keeps_the_meaning_that_the_manual_gives(modded, log):
    content = modded(effect("modifiers: {strength: strength * 2}\n") + TEXT + "Victim #1")
    wolf = creature(20)
    before = wolf.stat("strength")
    give(content, wolf, "x", log)
    assert (wolf.stat("strength"), content.text()("fx.on.bleed")) == (3 * before, "Victim")


@pytest.mark.parametrize("nothing", ["", "~", "null", "{}"])
def test_an_empty_patch_keeps_the_definition(modded, content, nothing):
    bandage = modded(f"{BANDAGE} {nothing}").items["bandage"]
    assert bandage.on_use is not None
    assert bandage.found == content.items["bandage"].found


@pytest.mark.parametrize("nothing", ["", "~", "null"])
def test_any_spelling_of_no_value_removes_a_key(modded, nothing):
    content = modded(f"{BANDAGE}\n      found: {nothing}")
    assert (content.items["bandage"].found, content.warnings) == ({}, ())


def test_a_warning_reaches_check_and_play_and_the_save_opens(write_mod, capsys):
    path = write_mod(TEXT + "Victim #1")
    assert main(["check", str(path)]) == 0
    assert f"{path}:3:25: warning" in capsys.readouterr().out
    for arguments in (["--mod", path], []):
        with opened(*arguments) as session:
            assert told(session) == ["mods.warnings"]
            assert pointed_at(session.notices[0].faults[0]) == "#1"


@pytest.mark.parametrize(
    "text",
    [
        "effects: {on: {turns: 2}}",
        "effects: {more: {turns: 2}}",
        "quests: {line: {depth: 1, quarry: goblin}}",
        "patch: {effects: {rage: {variables: }}}",
        "patch: {items: {hand_axe: {slot: }}}",
        "patch: {set_pieces: {throne_room: {legend: }}}",
        "patch: {monsters: {goblin: {hp: }}}",
    ],
)
@pytest.mark.whole_dungeon
def test_a_fault_that_a_mod_causes_is_reported_in_that_mod(write_mod, text):
    guilty, other = write_mod(text, "guilty.yaml"), write_mod("effects: {itch: }", "other.yaml")
    with pytest.raises(cruor.ContentError) as caught:
        cruor.load_content(mods=[guilty, other])
    assert {fault.place.source.path for fault in caught.value.faults} == {str(guilty)}


@pytest.mark.parametrize(
    ("id", "one", "many"),
    [
        ("apple", "an apple", "apples"),
        ("Ice_box", "an Ice box", "Ice boxes"),
        ("unicorn", "a unicorn", "unicorns"),
        ("umbrella", "an umbrella", "umbrellas"),
        ("hourglass", "an hourglass", "hourglasses"),
        ("ruby", "a ruby", "rubies"),
        ("key", "a key", "keys"),
        ("elf", "an elf", "elves"),
    ],
)
def test_an_id_with_no_text_follows_english_spelling(content, id, one, many):
    noun, text = Noun(f"item.{id}"), content.text()
    assert (text.show(noun, "a"), text.show(noun, "plural")) == (one, many)


def test_a_nouns_own_forms_come_first_and_other_languages_have_endings(modded):
    content = modded(
        "text: {en: {item.bandage: {noun: ox, plural: oxen}}, es: {item.bandage: luz}}"
    )
    noun = Noun("item.bandage")
    assert [content.text().show(noun, form) for form in ("a", "plural")] == ["an ox", "oxen"]
    assert content.text("es").show(noun, "plural") == "luces"


@pytest.mark.parametrize("nothing", ["null", "NULL", "{one: Cut., other: null}", "{noun: null}"])
def test_a_text_that_is_null_counts_as_not_given(modded, content, nothing):
    text = modded(f"text: {{en: {{fx.on.bleed: {nothing}, item.bandage: {nothing}}}}}").text()
    assert text("fx.on.bleed", name="Mo") == content.text()("fx.on.bleed", name="Mo")
    assert text.show(Noun("item.bandage")) == "bandage"


def test_a_word_that_is_null_counts_as_not_given(modded):
    content = modded("""
        classes: {monk: {hp: 9, name: null}}
        monsters: {gnat: {hp: 1, side: null, pack: null, tags: null}}
        text: {en: {item.bandage: {noun: rag, plural: null}, fx.on.bleed: "null"}}
    """)
    gnat, text = content.table(MONSTERS)["gnat"], content.text()
    assert (gnat.side, gnat.pack, gnat.tags) == (None, None, {"gnat"})
    assert content.table(CLASSES)["monk"].name == "monk"
    assert "rags" in text.show(Noun("item.bandage", 2))
    assert text("fx.on.bleed") == "null"


@pytest.mark.whole_dungeon
def test_a_save_from_0_1_0_opens_with_a_mod_that_gets_warnings():
    shutil.copytree(Path(__file__).with_name("save_with_slips"), slot().save.folder)
    with opened() as session:
        hero = session.run.dungeon.hero
        assert (session.run.turns, hero.kind.id, hero.inventory.find("relic").count) == (
            4,
            "monk",
            7,
        )
        assert [effect.id for effect in hero.effects] == ["might"]
        assert len(session.content.warnings) >= 8
        session.send(("wait",))
        assert session.run.turns == 5
