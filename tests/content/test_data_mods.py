"""Mods that are given as dicts."""

from enum import StrEnum

import pytest

import cruor


def load(*mods):
    return cruor.load_content(game="core", mods=mods)


def only_fault(*mods):
    with pytest.raises(cruor.ContentError) as caught:
        load(*mods)
    (fault,) = caught.value.faults
    return fault


def test_text_stays_text():
    texts = ["no", "050", "null", "~", "1e3", "a: b # c", "*x", "“ж”", "😀", 'a"\\b', "x" * 2000]
    ids = [f"e{number}" for number in range(len(texts))]
    words = {f"fx.{id}": text for id, text in zip(ids, texts, strict=True)}
    content = load({"effects": {id: {} for id in [*ids, "no"]}, "text": {"en": words}})
    assert [content.text()(key) for key in words] == texts
    assert content.make_effect("no").id == "no"
    assert content.warnings == ()


def test_pythons_values_mean_what_they_do_in_yaml():
    tag = StrEnum("Tag", ["cold"]).cold
    itch = {"hidden": True, "tags": {tag, "odd"}, "variables": {"a": 1e-07}, "on_turn": ()}
    patch = {"effects": {"itch": {"turns": None}}}
    content = load({"effects": {"itch": itch | {"turns": 4}}}, {"patch": patch})
    dose = content.make_effect("itch")
    assert (dose.turns, dose.tags, dose.variables) == (1, {"itch", "cold", "odd"}, {"a": 1e-07})
    assert dose.definition.hidden


def endless():
    actions = []
    actions.append({"do": actions})
    return actions


@pytest.mark.parametrize(
    ("itch", "keys", "words"),
    [
        ({"turnz": 3}, "turnz", "Did you mean 'turns'?"),
        ({"turns": 0}, "turns", "at least 1"),
        ({"power": float("nan")}, "power", "NaN"),
        ({"on_turn": [{"heal": 1}, {"damage": "powr"}]}, "on_turn[1].damage", "'power'?"),
        ({"tags": ["a\u2028b"]}, "tags[0]", "expected"),
        ({"tags": ["\x07"]}, "tags[0]", "control character"),
        ({"tags": ["\ud800"]}, "tags[0]", "surrogate"),
        ({"on_turn": [print]}, "on_turn[0]", "a value of type builtin_function_or_method"),
        ({"on_turn": endless()}, "on_turn[0].do[0]", "Does it contain itself?"),
    ],
)
def test_a_fault_names_the_mod_and_the_keys(itch, keys, words):
    with pytest.raises(cruor.ContentError) as caught:
        load({}, {"effects": {"itch": itch}})
    assert str(caught.value).startswith(f"mod 2 at effects.itch.{keys}")
    assert words in str(caught.value)


def test_a_dict_that_repeats_itself_past_the_limit_is_refused():
    data = ["x" * 1000]
    for _ in range(30):
        data = [data, data]
    assert "longer than 2,000,000" in only_fault({"anchors": data}).problem


def test_a_fault_in_play_names_the_keys():
    content = load({"effects": {"itch": {"on_turn": [{"damage": "1 / (power - 1)"}]}}})
    rat, ctx = cruor.Creature("rat", 9, {}), cruor.Quiet()
    cruor.apply_effect(rat, content.make_effect("itch"), ctx)
    cruor.tick_effects(rat, ctx)
    assert list(ctx.faults) == ["mod 1 at effects.itch.on_turn[0].damage"]
